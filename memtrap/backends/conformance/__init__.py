"""`adapters check`: whether a backend keeps the contract."""
