import fc from "fast-check";

// Every property test is seeded, so that a failure repeats.
fc.configureGlobal({ seed: 20071127 });

// It would triple the start of each Node that a test runs, and no test uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;
