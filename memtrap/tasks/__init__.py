"""The benchmarks. Each is one `Task`, and `registry` lists them."""
