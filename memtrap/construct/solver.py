"""Proves a seed's number by exact arithmetic, without `eval`."""

import ast
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

_LARGEST_POWER = 400
_LARGEST_BITS = 4000
_OPERATORS: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "min": min,
    "max": max,
    "ceil": math.ceil,
    "floor": math.floor,
    "sqrt": math.sqrt,
    "gcd": math.gcd,
    "lcm": math.lcm,
    "comb": math.comb,
    "factorial": math.factorial,
}


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Fraction(str(number))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            a, b = _value(left), _value(right)
            bits = max(a.numerator.bit_length(), a.denominator.bit_length())
            if isinstance(op, ast.Pow) and (abs(b) > _LARGEST_POWER or bits > _LARGEST_BITS):
                raise ValueError("the power is too large")
            return Fraction(_OPERATORS[type(op)](a, b))
        case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in _FUNCTIONS:
            values = [int(v) if v.denominator == 1 else v for v in map(_value, args)]
            if name in ("comb", "factorial") and max(values) > _LARGEST_POWER:
                raise ValueError(f"{name} of so large a number")
            return Fraction(_FUNCTIONS[name](*values))
    raise ValueError(f"only numbers, + - * / // % ** and {', '.join(_FUNCTIONS)} are allowed")


def solve(expression: str) -> float:
    """The value of `expression`, or a ValueError that says what is wrong with it."""
    try:
        return float(_value(ast.parse(expression.strip(), mode="eval").body))
    except (SyntaxError, ArithmeticError, TypeError, RecursionError) as error:
        raise ValueError(str(error)) from None
