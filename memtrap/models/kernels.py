"""Runs a model's fp32 linear layers on oneDNN, which on many x86 CPUs is twice torch's default."""

import ctypes
import platform
from functools import partial
from typing import Any


def _linear(packed: Any, bias: Any, inputs: Any) -> Any:
    import torch

    return torch.ops.mkldnn._linear_pointwise(inputs, packed, bias, "none", [], "")


def _works() -> bool:
    """The two operators are private to torch, so they are tried before they are trusted."""
    import torch

    try:
        weight, inputs = torch.rand(8, 8), torch.rand(2, 3, 8)
        packed = torch.ops.mkldnn._reorder_linear_weight(weight, None)
        return bool(torch.allclose(_linear(packed, None, inputs), inputs @ weight.T, atol=1e-5))
    except (AttributeError, RuntimeError, TypeError):
        return False


def release_memory() -> None:
    """glibc keeps what torch has freed, which would double a model's footprint."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def use_onednn(model: Any) -> None:
    import torch

    if platform.machine().lower() not in ("x86_64", "amd64") or not _works():
        return
    for layer in model.modules():
        if type(layer) is torch.nn.Linear:
            packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), None)
            bias = None if layer.bias is None else layer.bias.detach()
            layer.forward = partial(_linear, packed, bias)
            # A new, empty parameter frees the copy, and leaves a tied embedding its own.
            layer.weight = torch.nn.Parameter(layer.weight.new_empty(0), requires_grad=False)
            release_memory()
