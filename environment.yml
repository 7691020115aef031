# The toolchain that `./x` installs where the cargo on PATH cannot build for WASM.
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - mdbook=0.5.2
