"""outline.py SCRIPT: prints the script's syntax tree. See code/outline.hpp."""

import ast
import itertools
import sys

KINDS: "dict[type, str]" = {
    ast.FunctionDef: "function", ast.Lambda: "function", ast.ClassDef: "declaration", ast.If: "branch",
    ast.For: "loop", ast.While: "loop", ast.BinOp: "operation", ast.BoolOp: "operation", ast.Compare: "operation",
    ast.UnaryOp: "unary", ast.Call: "call", ast.Subscript: "index",
}
LISTS = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
LIST_MAKERS = {
    "list", "set", "dict", "tuple", "sorted", "reversed", "str", "input", "readline", "split", "strip", "rstrip", "map",
    "zip", "range", "enumerate", "deque", "defaultdict", "Counter", "join",
}
SIMPLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Return, ast.Break, ast.Continue, ast.Delete)


def callee_of(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def parts_of(node: ast.AST) -> "list[ast.AST]":
    if not isinstance(node, ast.JoinedStr):
        return list(ast.iter_child_nodes(node))
    # Before Python 3.12, the places within an f-string of several lines are wrong.
    fields = node.values if node.lineno == node.end_lineno else []
    return [field.value for field in fields if isinstance(field, ast.FormattedValue)]


class Outliner:
    def __init__(self, source: bytes) -> None:
        self.starts = [0, *itertools.accumulate(map(len, source.splitlines(True)))]
        self.tree = ast.parse(source)
        self.type_names: "dict[str, str]" = {}
        for node in ast.walk(self.tree):
            self.learn_sorts(node)

    def learn_sorts(self, node: ast.AST) -> None:
        """A name holds a list if it is given one, or used as one. Any other may hold a number."""
        user = None
        if isinstance(node, (ast.Subscript, ast.Attribute, ast.Starred)):
            user = node.value
        elif isinstance(node, (ast.For, ast.comprehension)):
            user = node.iter
        elif isinstance(node, ast.Assign) and self.type_name_of(node.value) == "list":
            user = node.targets[0]
        if isinstance(user, ast.Name):
            self.type_names.setdefault(user.id, "list")
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            self.type_names[node.func.id] = "function"
        if isinstance(node, ast.alias):
            self.type_names[node.asname or node.name] = "module"

    def type_name_of(self, node: ast.AST) -> str:
        if isinstance(node, ast.Name):
            return self.type_names.get(node.id, "function" if node.id in ("int", "str", "float") else "")
        if isinstance(node, ast.Constant):
            return {str: "list", bool: "truth", type(None): "none"}.get(type(node.value), "")
        if isinstance(node, (ast.Compare, ast.BoolOp)) or isinstance(getattr(node, "op", None), ast.Not):
            return "truth"
        if isinstance(node, ast.BinOp):
            return "list" if any(isinstance(side, LISTS) for side in (node.left, node.right)) else ""
        if isinstance(node, ast.JoinedStr):
            return "list"
        if isinstance(node, ast.Slice):
            return "slice"
        is_list = (isinstance(node, LISTS) or (isinstance(node, ast.Call) and callee_of(node) in LIST_MAKERS)
                   or (isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice)))
        return "list" if is_list else ""

    def kind_of(self, node: ast.AST) -> str:
        if isinstance(node, ast.Constant):
            kinds = {int: "number", float: "number", str: "text", bool: "truth"}
            return kinds.get(type(node.value), "expression")
        if isinstance(node, ast.JoinedStr):
            return "text"
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)):
            return "variable"
        if isinstance(node, ast.Name):
            return "name"
        if isinstance(node, SIMPLE):
            return "statement"
        return KINDS.get(type(node), "expression" if isinstance(node, ast.expr) else "")

    def print_row(self, depth: int, kind: str, node: ast.AST, last_bytes: int = 0) -> None:
        begin = self.starts[node.lineno - 1] + node.col_offset
        end = self.starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        type_name = self.type_names.get(node.arg, "") if isinstance(node, ast.arg) else self.type_name_of(node)
        print(depth, kind, end - last_bytes if last_bytes else begin, end, type_name)

    def print_tree(self, node: ast.AST, depth: int) -> None:
        kind = self.kind_of(node)
        is_assignment = isinstance(node, ast.AugAssign) or (isinstance(node, ast.Assign) and len(node.targets) == 1)
        for own in filter(None, [kind, "assignment" if is_assignment else ""]):
            self.print_row(depth, own, node)
            depth += 1
        for child in parts_of(node):
            if isinstance(node, (ast.If, ast.While, ast.IfExp)) and child is node.test:
                self.print_row(depth, "condition", child)
                self.print_tree(child, depth + 1)
            elif isinstance(node, ast.Call) and child is node.func:
                if isinstance(child, ast.Attribute):
                    self.print_tree(child.value, depth)
                self.print_row(depth, "callee", child, len(callee_of(node).encode()))
            else:
                self.print_tree(child, depth)
        if isinstance(node, ast.Attribute):
            self.print_row(depth, "callee", node, len(node.attr.encode()))


with open(sys.argv[1], "rb") as script:
    outliner = Outliner(script.read())
outliner.print_tree(outliner.tree, 0)
