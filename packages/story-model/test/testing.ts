// What other packages' tests make stories with.

export * from "./any-real-story.ts";
export * from "./any-story.ts";
export * from "./builders.ts";
