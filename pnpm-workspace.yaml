packages:
  - packages/*
  - apps/*
  - bench
  - checks

# esbuild's binary comes as a package; its install script is not needed.
allowBuilds:
  esbuild: false

# Overrides .npmrc, which silences npm.
loglevel: info
