import fc from "fast-check";

// Every property test is seeded, so that a failure repeats.
fc.configureGlobal({ seed: 20071127 });
