"""Reads the plan of a source out of its syntax tree, and makes its subscripts report their keys. See steps/log.hpp."""

import ast

KEY_FUNCTION = "__puri_key__"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def walk_scope(node: ast.AST) -> "list[ast.AST]":
    """The nodes below `node` that are in no inner scope, in the order of the source."""
    found = []
    for child in ast.iter_child_nodes(node):
        found.append(child)
        if not isinstance(child, (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef, ast.Lambda)):
            found += walk_scope(child)
    return found


def names_bound_in(nodes: "list[ast.AST]") -> "list[str]":
    return [node.arg if isinstance(node, ast.arg) else node.id for node in nodes
            if isinstance(node, ast.arg) or isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


class Scope:
    """The module, or one function."""

    def __init__(self, name: str, outer: "Scope | None") -> None:
        self.name, self.outer = name, outer
        self.variables: "dict[str, int]" = {}
        self.site_on_line: "dict[int, int]" = {}
        self.entry = -1

    def find(self, name: str) -> "int | None":
        return self.variables[name] if name in self.variables else self.outer.find(name) if self.outer else None


class Plan:
    def __init__(self, tree: ast.Module, own_lines: int) -> None:
        self.rows: "list[str]" = []
        self.scopes: "dict[tuple[str, int], Scope]" = {}  # By the name and the first line of a function's code.
        self.written_by: "list[set[int]]" = []  # For each site, the variables that it may change.
        self.long_sites: "set[int]" = set()  # Those that span several lines.
        self.variable_count = self.access_count = 0
        self.own_lines = own_lines
        self.module = Scope("", None)
        shared = [name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names]
        self.declare(self.module, names_bound_in(walk_scope(tree)) + shared)
        self.add_block([each for each in tree.body if each.lineno <= own_lines], self.module, -1)

    def declare(self, scope: Scope, names: "list[str]") -> None:
        for name in dict.fromkeys(names):
            scope.variables[name] = self.variable_count
            self.variable_count += 1
            self.rows.append(f"variable 0 {0 if scope.outer else -1} {name}")

    def add_site(self, line: int, parent: int, kind: str, scope: Scope) -> int:
        self.rows.append(f"site {line} {parent} {kind} {scope.name}")
        self.written_by.append(set())
        return len(self.written_by) - 1

    def add_function(self, node: "ast.FunctionDef | ast.AsyncFunctionDef", outer: Scope) -> None:
        first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        scope = self.scopes[node.name, first_line] = Scope(node.name, outer)
        nodes = walk_scope(node)
        shared = {name for each in nodes if isinstance(each, (ast.Global, ast.Nonlocal)) for name in each.names}
        self.declare(scope, [name for name in names_bound_in(nodes) if name not in shared])
        scope.entry = self.add_site(node.lineno, -1, "entry", scope)
        self.add_block(node.body, scope, -1)

    def add_methods(self, node: ast.ClassDef, scope: Scope) -> None:
        for member in node.body:
            if isinstance(member, FUNCTIONS):
                self.add_function(member, scope)
            elif isinstance(member, ast.ClassDef):
                self.add_methods(member, scope)

    def add_block(self, statements: "list[ast.stmt]", scope: Scope, parent: int) -> None:
        for statement in statements:
            self.add_statement(statement, scope, parent)

    def add_statement(self, node: ast.stmt, scope: Scope, parent: int) -> None:
        """Python reports lines, so all the statements on one line share a site."""
        if node.lineno not in scope.site_on_line:
            kind = "loop" if isinstance(node, LOOPS) else "plain"
            scope.site_on_line[node.lineno] = self.add_site(node.lineno, parent, kind, scope)
        site = scope.site_on_line[node.lineno]
        if isinstance(node, FUNCTIONS):
            return self.add_function(node, scope)
        if isinstance(node, ast.ClassDef):
            return self.add_methods(node, scope)
        for part in ast.iter_child_nodes(node):
            if isinstance(part, ast.stmt):
                self.add_statement(part, scope, site)
            elif hasattr(part, "body") and not isinstance(part, ast.expr):  # An `except` or a `case`.
                self.add_block(part.body, scope, site)
            else:
                is_updated = isinstance(node, ast.AugAssign) and part is node.target
                self.add_accesses(part, scope, site, set(), "both" if is_updated else "")
                for line in range(node.lineno + 1, getattr(part, "end_lineno", 0) + 1):
                    scope.site_on_line[line] = site
                    self.long_sites.add(site)

    def add_accesses(self, node: ast.AST, scope: Scope, site: int, hidden: "set[str]", mode: str = "") -> None:
        """`hidden` are the names that a comprehension or a lambda around `node` has for itself."""
        if isinstance(node, (*COMPREHENSIONS, ast.Lambda)):
            hidden = hidden | set(names_bound_in(list(ast.walk(node))))
        if isinstance(node, ast.Call):
            is_method = isinstance(node.func, ast.Attribute)
            for part in [getattr(node.func, "value") if is_method else node.func, *node.args, *node.keywords]:
                self.add_accesses(part, scope, site, hidden, "both")
            return
        links: "list[ast.Subscript | ast.Attribute]" = []
        base = node
        while isinstance(base, (ast.Subscript, ast.Attribute)):
            links.insert(0, base)
            base = base.value
        variable = scope.find(base.id) if isinstance(base, ast.Name) and base.id not in hidden else None
        if variable is None:
            for child in ast.iter_child_nodes(node):
                self.add_accesses(child, scope, site, hidden)
            return
        for link in links:
            if isinstance(link, ast.Subscript):
                self.add_accesses(link.slice, scope, site, hidden)
        is_stored = not isinstance(getattr(node, "ctx"), ast.Load)
        self.add_access(site, variable, mode or ("write" if is_stored else "read"), links)

    def add_access(self, site: int, variable: int, mode: str, links: "list[ast.Subscript | ast.Attribute]") -> None:
        path: "list[str]" = []
        for link in links:
            if isinstance(link, ast.Attribute):
                path.append(link.attr if link.attr.isascii() else "?")
                continue
            if any(isinstance(part, (ast.Slice, ast.Starred)) for part in ast.walk(link.slice)):
                mode = "both" if mode == "write" else mode
                break
            given = [ast.Constant(self.access_count), ast.Constant(len(path)), link.slice]
            link.slice = ast.copy_location(ast.Call(ast.Name(KEY_FUNCTION, ast.Load()), given, []), link.slice)
            path.append("#")
        self.rows.append(" ".join(["access", str(site), str(variable), mode, *path]))
        self.access_count += 1
        if mode != "read":
            self.written_by[site].add(variable)
