"""The built-in backends. They use only the public API, as any plug-in would."""
