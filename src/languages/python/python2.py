"""Gives code that Python 3 can parse the meaning that it has in Python 2."""

import ast
import itertools
import sys
from typing import Any, Callable

VIEWS = ("keys", "values", "items")


class Divisor:
    """As the right side of / or /=, it makes the division of two ints round down."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, left: Any) -> Any:
        are_ints = isinstance(left, int) and isinstance(self.value, int)
        return left // self.value if are_ints else left / self.value


def call(name: str, argument: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [argument], []), argument)


class ListsFromDicts(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if isinstance(method := node.func, ast.Attribute) and not node.args:
            if method.attr in VIEWS:
                return call("__list__", node)
            if method.attr.removeprefix("iter") in VIEWS:
                method.attr = method.attr.removeprefix("iter")
                return call("__iterator__", node)
        return node


def translated(source: bytes) -> ast.Module:
    tree = ListsFromDicts().visit(ast.parse(source))
    nodes = list(ast.walk(tree))
    # "from __future__ import division" asks for Python 3's.
    if not any(isinstance(node, ast.alias) and node.name == "division" for node in nodes):
        for node in nodes:
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
                node.right = call("__divisor__", node.right)
            if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
                node.value = call("__divisor__", node.value)
    module: ast.Module = ast.fix_missing_locations(tree)
    return module


def listed(function: Callable[..., Any]) -> Callable[..., list[Any]]:
    return lambda *arguments: list(function(*arguments))


def supply(names: dict[str, Any]) -> None:
    vars(sys).update(maxint=sys.maxsize)
    vars(itertools).update(izip=zip, imap=map, ifilter=filter, izip_longest=itertools.zip_longest)
    names.update({lazy.__name__: listed(lazy) for lazy in (range, zip, map, filter)})
    names.update(xrange=range, long=int, raw_input=input, cmp=lambda a, b: (a > b) - (a < b))
    exec("from functools import reduce", names)
    names.update(__divisor__=Divisor, __list__=list, __iterator__=iter)
