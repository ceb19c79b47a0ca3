// What other packages' tests make stories with.
export * from "./any-story.ts";
export * from "./builders.ts";
