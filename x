#!/bin/sh
# Finds a Rust that can build for WASM, then hands over to xtask. Try `./x serve`.
set -eu
cd "$(dirname "$0")"
conda_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/reachable/conda

has() { command -v "$1" >/dev/null 2>&1; }
has_wasm_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; }

if ! has_wasm_target; then
  for conda in micromamba mamba conda; do
    if [ ! -x "$conda_prefix/bin/cargo" ] && has $conda; then
      echo "Installing Rust and mdBook into $conda_prefix" >&2
      $conda env create --yes --quiet --prefix "$conda_prefix" --file environment.yml >&2
    fi
  done
  if [ -x "$conda_prefix/bin/cargo" ]; then PATH=$conda_prefix/bin:$PATH; fi
fi

if ! has cargo; then
  echo "Rust is not installed. Get it from https://rustup.rs, then run this again." >&2
  exit 1
fi
exec cargo run --package xtask -- "$@"
