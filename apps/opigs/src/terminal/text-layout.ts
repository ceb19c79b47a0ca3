// A bundle of its own: these take longer to load than most commands take to run.
export { default as stringWidth } from "string-width";
export { default as wrapAnsi } from "wrap-ansi";
