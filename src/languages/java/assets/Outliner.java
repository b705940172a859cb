package puri;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Prints the syntax tree of a source, as the compiler sees it. See code/outline.hpp. */
public final class Outliner extends TreePathScanner<Void, Integer> {
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String text;
    private final int[] bytesBefore;
    private final Set<Element> unset = new HashSet<>();
    private final StringBuilder rows = new StringBuilder();

    public static void main(String[] words) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavacTask task = (JavacTask) compiler.getTask(
            null, null, complaint -> {}, Arrays.asList("-proc:none", "-encoding", "UTF-8"), null,
            compiler.getStandardFileManager(null, null, java.nio.charset.StandardCharsets.UTF_8).getJavaFileObjects(words));
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();
        Outliner outliner = new Outliner(Trees.instance(task), unit);
        outliner.scan(new TreePath(unit), 0);
        System.out.print(outliner.rows);
    }

    private Outliner(Trees trees, CompilationUnitTree unit) throws IOException {
        this.trees = trees;
        this.unit = unit;
        text = unit.getSourceFile().getCharContent(true).toString();
        bytesBefore = new int[text.length() + 1];
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            bytesBefore[at + 1] = bytesBefore[at] + (letter < 0x80 ? 1 : letter < 0x800 || Character.isSurrogate(letter) ? 2 : 3);
        }
    }

    @Override
    public Void scan(Tree tree, Integer depth) {
        if (tree == null || tree instanceof ImportTree || tree instanceof ModifiersTree || end(tree) < 0) return null;
        TreePath path = new TreePath(getCurrentPath(), tree);
        Tree parent = getCurrentPath().getLeaf();
        if (tree instanceof VariableTree) return scanVariable(path, depth);
        if (tree == conditionOf(parent)) {
            Tree test = tree instanceof ParenthesizedTree ? ((ParenthesizedTree) tree).getExpression() : tree;
            row(depth++, "condition", begin(test), end(test), "truth");
        }
        if (parent instanceof MethodInvocationTree && tree == ((MethodInvocationTree) parent).getMethodSelect()) {
            super.scan(tree, depth);
            return row(depth, "callee", end(tree) - lastName(tree).length(), end(tree), "function");
        }
        String kind = kindOf(path, parent);
        if (!kind.isEmpty()) row(depth++, kind, begin(tree), end(tree), typeNameOf(path));
        super.scan(tree, depth);
        if (tree instanceof MemberSelectTree && !kind.isEmpty()) {
            row(depth, "callee", end(tree) - lastName(tree).length(), end(tree), "member");
        }
        return null;
    }

    /** In `int a, b;` both variables start at the type, and the last holds the semicolon. */
    private Void scanVariable(TreePath path, int depth) {
        VariableTree variable = (VariableTree) path.getLeaf();
        Tree type = variable.getType(), value = variable.getInitializer();
        boolean isLocal = path.getParentPath().getLeaf() instanceof BlockTree;
        if (isLocal && value == null) unset.add(trees.getElement(path));
        int name = text.lastIndexOf(variable.getName().toString(), (value != null ? begin(value) : end(variable)) - 1);
        boolean isFirst = name >= 0 && !text.substring(Math.min(begin(variable), name), name).matches("(?s).*,[^>]*");
        if (isFirst && isLocal) row(depth++, "declaration", begin(variable), end(variable), "");
        if (isFirst && type instanceof PrimitiveTypeTree && end(type) >= 0) row(depth, "type", begin(type), end(type), "");
        row(depth++, "variable", name, end(variable), typeNameOf(path));
        boolean varies = isLocal && !variable.getModifiers().getFlags().contains(Modifier.FINAL);
        if (value != null && varies && String.valueOf(trees.getTypeMirror(path)).matches("int|long|double|boolean")) {
            row(depth++, "value", begin(value), end(value), typeNameOf(path));
        }
        return super.scan(variable, depth);
    }

    @Override
    public Void visitVariable(VariableTree variable, Integer depth) {
        return scan(variable.getInitializer(), depth);
    }

    private String kindOf(TreePath path, Tree parent) {
        Tree tree = path.getLeaf();
        boolean isInHeader = parent instanceof ForLoopTree && tree != ((ForLoopTree) parent).getStatement();
        if (tree instanceof StatementTree && (isInHeader || parent instanceof LabeledStatementTree)) return "";
        if (tree instanceof ClassTree) return "declaration";
        if (tree instanceof MethodTree) return "function";
        // A constructor has to start with its call of another.
        if (tree instanceof BlockTree) return parent instanceof MethodTree && ((MethodTree) parent).getReturnType() == null
                                              || parent instanceof ClassTree ? "" : "block";
        if (tree instanceof IfTree) return "branch";
        if (tree instanceof SwitchTree) return "expression"; // Nothing may be put beside the statement of `case 1 ->`.
        if (tree.getKind().name().matches(".*_LOOP|LABELED_STATEMENT")) return "loop";
        if (tree.getKind().name().matches("EXPRESSION_STATEMENT|RETURN|BREAK|CONTINUE")) {
            boolean isFixed = text.substring(begin(tree), end(tree)).matches("(?s)(this|super)\\s*\\(.*|.*[^;]");
            return isFixed ? "" : "statement";
        }
        if (tree instanceof IdentifierTree) return isVariable(path) ? "name" : "";
        if (tree instanceof MemberSelectTree) return isVariable(path) ? "expression" : "";
        if (tree instanceof LiteralTree) {
            Object value = ((LiteralTree) tree).getValue();
            return value instanceof Number ? "number" : value instanceof Boolean ? "truth" : value == null ? "expression" : "text";
        }
        if (tree instanceof BinaryTree) return "operation";
        if (tree instanceof AssignmentTree || tree instanceof CompoundAssignmentTree) return "assignment";
        if (tree instanceof UnaryTree) return "unary";
        if (tree instanceof MethodInvocationTree) return "call";
        if (tree instanceof ArrayAccessTree) return "index";
        return tree instanceof ExpressionTree && !(tree instanceof ParenthesizedTree) ? "expression" : "";
    }

    private boolean isVariable(TreePath path) {
        Element element = trees.getElement(path);
        return element instanceof VariableElement;
    }

    /** Whether a statement sets a variable that the compiler must know to be set: a final one, or a local with no value. */
    private boolean givesFirstValue(TreePath path) {
        Tree expression = ((ExpressionStatementTree) path.getLeaf()).getExpression();
        if (!(expression instanceof AssignmentTree)) return false;
        Element target = trees.getElement(new TreePath(new TreePath(path, expression), ((AssignmentTree) expression).getVariable()));
        return target != null && (target.getModifiers().contains(Modifier.FINAL) || unset.contains(target));
    }

    private String typeNameOf(TreePath path) {
        if (path.getLeaf() instanceof MethodTree) return ((MethodTree) path.getLeaf()).getName().contentEquals("main") ? "main" : "";
        if (path.getLeaf() instanceof ExpressionStatementTree && givesFirstValue(path)) return "first";
        TypeMirror type = trees.getTypeMirror(path);
        if (type == null) return "none";
        switch (type.getKind()) {
            case BYTE: case SHORT: case INT: return "int";
            case LONG: return "long";
            case FLOAT: case DOUBLE: return "real";
            case CHAR: return "letter";
            case BOOLEAN: return "truth";
            case ARRAY: return "array " + type;
            default: return (type.toString().matches("java.util.(Array)?List<.*") ? "list " : "") + type;
        }
    }

    private static Tree conditionOf(Tree tree) {
        if (tree instanceof IfTree) return ((IfTree) tree).getCondition();
        if (tree instanceof WhileLoopTree) return ((WhileLoopTree) tree).getCondition();
        if (tree instanceof DoWhileLoopTree) return ((DoWhileLoopTree) tree).getCondition();
        return tree instanceof ForLoopTree ? ((ForLoopTree) tree).getCondition() : null;
    }

    private static String lastName(Tree tree) {
        return (tree instanceof MemberSelectTree ? ((MemberSelectTree) tree).getIdentifier() : tree).toString();
    }

    private int begin(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    private Void row(int depth, String kind, int begin, int end, String typeName) {
        rows.append(depth + " " + kind + " " + bytesBefore[Math.max(begin, 0)] + " " + bytesBefore[end]
                + " " + typeName + "\n");
        return null;
    }
}
