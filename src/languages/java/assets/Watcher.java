package puri;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Watcher SOURCE OWN_LINES PLAN FOLDER: makes the first lines of a source call Steps, and writes their plan. The
 * source's neighbours are in the folder. See steps/log.hpp.
 */
public final class Watcher extends TreePathScanner<Void, Void> {
    private static final String STEPS = "puri.Steps.";

    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String text;
    private final Map<Integer, StringBuilder> additions = new TreeMap<>();

    /** A class stands for its `this`. */
    private final Map<Element, Integer> variables = new HashMap<>();
    private final List<String> variableRows = new ArrayList<>(), otherRows = new ArrayList<>();
    private int siteCount, accessCount;

    private String function = "", resultType;
    private int site = -1, parent = -1, loop = -1;
    private final Map<String, Integer> labels = new HashMap<>();

    public static void main(String[] words) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavacTask task = (JavacTask) compiler.getTask(
            null, null, complaint -> {}, Arrays.asList("-proc:none", "-encoding", "UTF-8", "-sourcepath", words[3]), null,
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8).getJavaFileObjects(words[0]));
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();
        Watcher watcher = new Watcher(Trees.instance(task), unit);
        for (Tree type : unit.getTypeDecls()) {
            boolean isOwn = watcher.lineOf(watcher.begin(type)) <= Integer.parseInt(words[1]);
            if (isOwn) watcher.scan(new TreePath(new TreePath(unit), type), null);
        }
        watcher.variableRows.addAll(watcher.otherRows);
        Files.write(Paths.get(words[2]), watcher.variableRows);
        Files.write(Paths.get(words[0]), watcher.rewritten().getBytes(StandardCharsets.UTF_8));
    }

    private Watcher(Trees trees, CompilationUnitTree unit) throws IOException {
        this.trees = trees;
        this.unit = unit;
        text = unit.getSourceFile().getCharContent(true).toString();
    }

    private String rewritten() {
        StringBuilder copy = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, StringBuilder> addition : additions.entrySet()) {
            copy.append(text, done, addition.getKey()).append(addition.getValue());
            done = addition.getKey();
        }
        return copy.append(text, done, text.length()).toString();
    }

    private void add(int offset, String code) {
        additions.computeIfAbsent(offset, unused -> new StringBuilder()).append(code);
    }

    private int begin(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** -1 for what the compiler has added. */
    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    private int lineOf(int offset) {
        return (int) unit.getLineMap().getLineNumber(offset);
    }

    private Element elementOf(Tree tree) {
        return trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    // The plan.

    private int addSite(int offset, String kind) {
        otherRows.add("site " + lineOf(offset) + " " + parent + " " + kind + " " + function);
        return site = siteCount++;
    }

    /** It is a global until its scope is closed. */
    private int variableOf(Element element) {
        return variables.computeIfAbsent(element, unused -> {
            boolean isObject = !(element instanceof VariableElement);
            variableRows.add(isObject ? "variable 0 " + Integer.MAX_VALUE + " this" : "variable 0 -1 " + element.getSimpleName());
            return variableRows.size() - 1;
        });
    }

    private void closeScope(Tree declaration, int firstSite) {
        Element element = elementOf(declaration);
        variableRows.set(variableOf(element), "variable " + firstSite + " " + (siteCount - 1) + " " + element.getSimpleName());
    }

    private String setting(VariableTree variable) {
        return STEPS + "set(" + variableOf(elementOf(variable)) + ", " + variable.getName() + "); ";
    }

    private static String at(int site) {
        return STEPS + "at(" + site + "); ";
    }

    // Classes and functions.

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        boolean mayHaveStaticBlocks = type.getKind() == Tree.Kind.CLASS
            && (getCurrentPath().getParentPath().getLeaf() == unit || type.getModifiers().getFlags().contains(Modifier.STATIC));
        String outerFunction = function;
        int outerSite = site;
        for (Tree member : type.getMembers()) {
            function = "";
            site = -1;
            if (member instanceof BlockTree) {
                addFunction(member, (BlockTree) member, "", Collections.emptyList(), null, "");
                continue;
            }
            boolean isShown = mayHaveStaticBlocks && member instanceof VariableTree && isStatic(elementOf(member))
                && (((VariableTree) member).getInitializer() != null || !elementOf(member).getModifiers().contains(Modifier.FINAL));
            if (isShown) {
                int last = end(member);
                for (Tree other : type.getMembers()) last = begin(other) == begin(member) ? end(other) : last;
                add(last, " static { " + STEPS + "enter(" + addSite(begin(member), "global") + "); "
                    + setting((VariableTree) member) + STEPS + "leave(); }");
            }
            scan(member, null);
        }
        function = outerFunction;
        site = outerSite;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (method.getBody() == null || end(method.getBody()) < 0) return null;
        Element element = trees.getElement(getCurrentPath());
        Tree result = method.getReturnType();
        String object = isStatic(element) ? "" : STEPS + "set(" + variableOf(element.getEnclosingElement()) + ", this); ";
        String name = (result == null ? element.getEnclosingElement() : element).getSimpleName().toString();
        List<? extends VariableTree> parameters = name.equals("main") ? Collections.emptyList() : method.getParameters();
        addFunction(result != null ? result : method, method.getBody(), name, parameters, result, object);
        return null;
    }

    /** One that is only an expression is a part of its line. */
    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        if (!(lambda.getBody() instanceof BlockTree)) return scan(lambda.getBody(), null);
        addFunction(lambda, (BlockTree) lambda.getBody(), "lambda", lambda.getParameters(), null, "");
        return null;
    }

    private void addFunction(Tree head, BlockTree body, String name, List<? extends VariableTree> parameters, Tree result, String object) {
        String outerFunction = function, outerResult = resultType;
        int outerSite = site, outerParent = parent;
        function = name;
        resultType = result == null ? null : result.toString();
        parent = -1;
        int entry = addSite(begin(head), "entry"), start = text.indexOf('{', begin(body)) + 1;
        List<? extends StatementTree> statements = body.getStatements();
        // A constructor has to start with its call of another.
        if (!statements.isEmpty() && statements.get(0).toString().matches("(?s)(this|super)\\(.*")) {
            start = Math.max(start, end(statements.get(0)));
            statements = statements.subList(1, statements.size());
        }
        add(start, " " + STEPS + "enter(" + entry + "); try { " + object);
        for (VariableTree parameter : parameters) add(start, setting(parameter));
        addStatements(statements);
        add(end(body) - 1, "} catch (java.lang.Throwable puri$error) { " + STEPS + "unwind(); throw puri$error; } finally { " + STEPS + "leave(); } ");
        for (VariableTree parameter : parameters) closeScope(parameter, entry);
        function = outerFunction;
        resultType = outerResult;
        site = outerSite;
        parent = outerParent;
    }

    // Statements.

    private void addStatements(List<? extends StatementTree> statements) {
        Map<Tree, Integer> declared = new HashMap<>();
        String settings = "";
        for (int place = 0; place < statements.size(); place++) {
            StatementTree statement = statements.get(place);
            boolean goesOn = place > 0 && begin(statements.get(place - 1)) == begin(statement); // As in `int a, b;`.
            if (!goesOn && !(statement instanceof BlockTree) && !(statement instanceof EmptyStatementTree)) addStep(statement);
            if (statement instanceof VariableTree) {
                declared.put(statement, site);
                variableOf(elementOf(statement));
                if (((VariableTree) statement).getInitializer() != null) settings += " " + setting((VariableTree) statement);
            }
            scan(statement, null);
            if (place + 1 < statements.size() && begin(statements.get(place + 1)) == begin(statement)) continue;
            add(end(statement), settings);
            settings = "";
        }
        declared.forEach(this::closeScope);
    }

    private void addStep(StatementTree statement) {
        StatementTree inner = statement;
        for (; inner instanceof LabeledStatementTree; inner = ((LabeledStatementTree) inner).getStatement()) {
            labels.put(((LabeledStatementTree) inner).getLabel().toString(), siteCount);
        }
        boolean testsLast = inner instanceof DoWhileLoopTree;
        addSite(begin(testsLast ? ((DoWhileLoopTree) inner).getCondition() : inner), inner.getKind().name().endsWith("_LOOP") ? "loop" : "plain");
        if (!testsLast) add(begin(statement), at(site));
    }

    private void addBody(StatementTree body, int head, String first, String last) {
        int outerParent = parent;
        parent = head;
        add(begin(body), "{ " + first);
        addStatements(Collections.singletonList(body));
        add(end(body), last + " }");
        parent = outerParent;
    }

    /** The head is a step in each round. The `if` keeps that step reachable for the compiler. */
    private Void addLoop(StatementTree body, List<? extends Tree> head) {
        int own = site, outerLoop = loop;
        String settings = "";
        for (Tree part : head) {
            boolean isItem = getCurrentPath().getLeaf() instanceof EnhancedForLoopTree;
            if (part instanceof VariableTree) variableOf(elementOf(part));
            if (part instanceof VariableTree && (isItem || ((VariableTree) part).getInitializer() != null)) settings += setting((VariableTree) part);
            scan(part, null);
        }
        loop = own;
        addBody(body, own, settings + "if (true) { ", " } " + at(own));
        loop = outerLoop;
        for (Tree part : head) if (part instanceof VariableTree) closeScope(part, own);
        return null;
    }

    @Override
    public Void visitBlock(BlockTree block, Void unused) {
        addStatements(block.getStatements());
        return null;
    }

    @Override
    public Void visitCase(CaseTree choice, Void unused) {
        if (choice.getStatements() == null) return super.visitCase(choice, null);
        addStatements(choice.getStatements());
        return null;
    }

    @Override
    public Void visitIf(IfTree branch, Void unused) {
        int own = site;
        scan(branch.getCondition(), null);
        addBody(branch.getThenStatement(), own, "", "");
        if (branch.getElseStatement() != null) addBody(branch.getElseStatement(), own, "", "");
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void unused) {
        List<Tree> head = new ArrayList<>(tree.getInitializer());
        head.add(tree.getCondition());
        head.addAll(tree.getUpdate());
        return addLoop(tree.getStatement(), head);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        return addLoop(tree.getStatement(), Arrays.asList(tree.getVariable(), tree.getExpression()));
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
        return addLoop(tree.getStatement(), Arrays.asList(tree.getCondition()));
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        return addLoop(tree.getStatement(), Arrays.asList(tree.getCondition()));
    }

    @Override
    public Void visitContinue(ContinueTree jump, Void unused) {
        add(begin(jump), at(jump.getLabel() == null ? loop : labels.get(jump.getLabel().toString())));
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void unused) {
        if (statement.getExpression() == null || resultType == null) return super.visitReturn(statement, null);
        // The word `return` is left behind in a comment.
        add(begin(statement), "{ " + resultType + " puri$value = /*");
        add(begin(statement) + "return".length(), "*/");
        scan(statement.getExpression(), null);
        add(end(statement), " " + STEPS + "result(puri$value); return puri$value; }");
        return null;
    }

    // Expressions.

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        return scan(variable.getInitializer(), null);
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void unused) {
        return null;
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        return addAssignment(tree, tree.getVariable(), "write", tree.getExpression());
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        return addAssignment(tree, tree.getVariable(), "both", tree.getExpression());
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void unused) {
        if (!tree.getKind().name().endsWith("CREMENT")) return super.visitUnary(tree, null);
        return addAssignment(tree, tree.getExpression(), "both", null);
    }

    /** Java cannot look at a variable from elsewhere, so each assignment hands the new value over. */
    private Void addAssignment(Tree whole, ExpressionTree target, String mode, Tree value) {
        Element element = target.toString().matches("[^(\\[]*") ? elementOf(target) : null;
        boolean isVariable = element != null && (isStatic(element) ? isOwn(element) : variables.containsKey(element));
        if (isVariable) add(begin(whole), STEPS + "first(");
        if (!addChain(target, mode)) scan(target, null);
        scan(value, null);
        if (isVariable) add(end(whole), ", " + STEPS + "set(" + variableOf(element) + ", " + target + "))");
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void unused) {
        addChain(name, getCurrentPath().getParentPath().getLeaf() instanceof MethodInvocationTree ? "both" : "read");
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree member, Void unused) {
        boolean isMethod = !(trees.getElement(getCurrentPath()) instanceof VariableElement);
        boolean isAdded = isMethod ? addChain(member.getExpression(), "both") : addChain(member, "read");
        return isAdded ? null : super.visitMemberSelect(member, null);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree element, Void unused) {
        return addChain(element, "read") ? null : super.visitArrayAccess(element, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        boolean stores = call.getMethodSelect().toString().matches("(?s).*\\.(set|put)");
        if (!addChain(call, stores ? "write" : "read")) return super.visitMethodInvocation(call, null);
        return scan(call.getArguments().subList(1, call.getArguments().size()), null);
    }

    private static boolean isStatic(Element element) {
        return element != null && element.getModifiers().contains(Modifier.STATIC);
    }

    private boolean isOwn(Element element) {
        return element.getKind() == ElementKind.FIELD && trees.getTree(element) != null;
    }

    /** The key of a subscript, or of a library's method that stands for one. Else null. */
    private ExpressionTree keyOf(Tree tree) {
        if (tree instanceof ArrayAccessTree) return ((ArrayAccessTree) tree).getIndex();
        if (!(tree instanceof MethodInvocationTree)) return null;
        MethodInvocationTree call = (MethodInvocationTree) tree;
        Element method = elementOf(call.getMethodSelect());
        boolean isKeyed = method != null && call.getMethodSelect() instanceof MemberSelectTree && !call.getArguments().isEmpty()
            && (method.getEnclosingElement() + " " + method.getSimpleName())
                   .matches("java\\.\\w+\\.\\w*(List|Map|String) (get|set|put|getOrDefault|containsKey|charAt)");
        return isKeyed ? call.getArguments().get(0) : null;
    }

    /** A chain is a variable with any subscripts and fields, as in `grid[y][x].cost`. False if `tree` is none. */
    private boolean addChain(ExpressionTree tree, String mode) {
        List<Tree> links = new ArrayList<>();
        Element base = null;
        for (ExpressionTree at = tree; base == null; ) {
            if (keyOf(at) != null) {
                links.add(0, at);
                if (at != tree && at instanceof MethodInvocationTree && ((MethodInvocationTree) at).getArguments().size() > 1) return false;
                at = at instanceof ArrayAccessTree ? ((ArrayAccessTree) at).getExpression()
                                                   : ((MemberSelectTree) ((MethodInvocationTree) at).getMethodSelect()).getExpression();
                continue;
            }
            Element element = at instanceof IdentifierTree || at instanceof MemberSelectTree ? elementOf(at) : null;
            if (!(element instanceof VariableElement)) return false;
            if (element.getSimpleName().contentEquals("this")) {
                base = element.getEnclosingElement();
            } else if (variables.containsKey(element) || isStatic(element) && isOwn(element)) {
                base = element;
            } else if (!isOwn(element)) {
                return at == tree && element.getSimpleName().contentEquals("length") && at.toString().matches("[\\w.]*");
            } else {
                links.add(0, at);
                if (at instanceof IdentifierTree) base = element.getEnclosingElement();
                else at = ((MemberSelectTree) at).getExpression();
            }
        }
        if (site >= 0) addAccess(variableOf(base), mode, links);
        return site >= 0;
    }

    private void addAccess(int variable, String mode, List<Tree> links) {
        StringBuilder row = new StringBuilder("access " + site + " " + variable + " " + mode);
        for (Tree link : links) row.append(" ").append(keyOf(link) != null ? "#" : elementOf(link).getSimpleName());
        otherRows.add(row.toString());
        int access = accessCount++;
        for (int place = 0; place < links.size(); place++) {
            ExpressionTree key = keyOf(links.get(place));
            if (key == null) continue;
            boolean isOfMap = links.get(place) instanceof MethodInvocationTree
                && elementOf(((MethodInvocationTree) links.get(place)).getMethodSelect()).getEnclosingElement().toString().endsWith("Map");
            add(begin(key), STEPS + (isOfMap ? "key(" : "index(") + access + ", " + place + ", ");
            scan(key, null);
            add(end(key), ")");
        }
    }
}
