/** What a confined program sees besides its own folders. All are real, absolute paths. */
export interface View {
  readable: string[];
  /** Not shown even where they lie inside something readable. */
  hidden: string[];
}

/** One run's place in a sandbox. */
export interface Cell {
  /** These go before the command. */
  words: string[];
  /** The user that it runs as, if that is not us. */
  user?: number | undefined;
  /** Whether the system counts its processes apart from our other ones. */
  isCountedAlone: boolean;
  /** Whether all its processes end when the first one does. */
  endsTogether: boolean;
  release(): void;
}

export interface Confinement {
  /** `folder` is the run's temporary one. */
  enclose(folder: string): Cell;
}

export const holds = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
