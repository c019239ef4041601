package dev.tickpool.script.graal.taps;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSTargetableNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.LocalVarIncNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode.ObjectLiteralMemberNode;
import com.oracle.truffle.js.nodes.access.PrivateFieldGetNode;
import com.oracle.truffle.js.nodes.access.PrivateFieldSetNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.access.ScopeFrameNode;
import com.oracle.truffle.js.nodes.access.SuperPropertyReferenceNode;
import com.oracle.truffle.js.nodes.access.WriteElementNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.binary.InNode;
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.binary.JSEqualNode;
import com.oracle.truffle.js.nodes.binary.JSIdenticalNode;
import com.oracle.truffle.js.nodes.control.DeletePropertyNode;
import com.oracle.truffle.js.nodes.function.FunctionBodyNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.function.SpreadArgumentNode;
import com.oracle.truffle.js.nodes.module.ReadImportBindingNode;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Tap.Operand;
import dev.tickpool.script.graal.taps.Witness.Lookup;
import dev.tickpool.script.graal.taps.Witness.Purpose;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Puts {@link Tap}s into one function's syntax tree. Truffle's own probes would not do: they see no {@code #private}
 * member and no closure's scope, and cost several times as much.
 */
final class Taps {
    /** The runtime reads one of these from whatever it takes as a point, a parent or a prerequisite. */
    private static final Set<String> CONSULTED = Set.of("x", "$handle", "tick");

    private static final Pattern FIELD_NAME = Pattern.compile("[$\\w]+");

    private static final Pattern TABLE_NAME = Pattern.compile("(?:this\\.)?([#$\\w.]+?)(?:\\??\\.?\\[|\\??\\.\\w+\\()");
    private static final Pattern CONSTANT_INDEX = Pattern.compile("[^\\[]*\\[\\d+](?!\\[)");
    private static final Set<String> KEYED_READS = Set.of("get", "has");
    private static final Set<String> KEYED_WRITES = Set.of("set", "add", "delete");

    /** A method that is about to be called, and where its receiver is kept. */
    private record Method(String name, Operand receiver) {}

    /** By the node that gives the receiver. */
    private final IdentityHashMap<Node, Method> methods = new IdentityHashMap<>();

    private Taps() {}

    static void intoUsers(RootNode function) {
        var taps = new Taps();
        NodeUtil.findNodeChildren(function).forEach(body -> taps.visit(function, body));
        if (":initializer".equals(function.getName())) {
            tapClassField(function);
        }
        tapBody(function);
        function.adoptChildren();
    }

    static void intoRuntime(RootNode function) {
        for (PropertyNode read : NodeUtil.findAllNodeInstances(function, PropertyNode.class)) {
            if (CONSULTED.contains(read.getPropertyKey().toString()) && isOrdinary(read.getTarget())) {
                after(read, read.getTarget(), (witness, _, holder) -> witness.consulted(holder));
            }
        }
        function.adoptChildren();
    }

    /** Inside out, so that a node finds its operands already tapped. */
    private void visit(Node parent, Node node) {
        NodeUtil.findNodeChildren(node).forEach(child -> visit(node, child));
        switch (node) {
            case PropertyNode read -> tapRead(parent, read);
            case ReadElementNode read -> tapRead(parent, read, read.getTarget(), read.getElement());
            case PrivateFieldGetNode read ->
                tapRead(parent, read, read.getTarget(), operands(read).get(1));
            case WritePropertyNode write -> tapWrite(parent, write);
            case WriteElementNode write ->
                tapWrite(parent, write, write.getTarget(), write.getElement(), write.getValue());
            case PrivateFieldSetNode write -> {
                List<JavaScriptNode> operands = operands(write);
                tapWrite(parent, write, operands.get(0), operands.get(1), operands.get(2));
            }
            case InNode test -> tapIn(test);
            case DeletePropertyNode delete -> tapDelete(parent, delete);
            case FrameSlotNode variable -> tapVariable(parent, variable);
            case ReadImportBindingNode read -> tapImport(parent, read);
            case JSIdenticalNode comparison -> tapComparison(comparison);
            case JSEqualNode comparison -> tapComparison(comparison);
            case JSFunctionCallNode call when call.hasSourceSection() -> tapCall(parent, call);
            case ObjectLiteralMemberNode member when isSpread(member) -> tapSpread(member);
            default -> {}
        }
    }

    private void tapRead(Node parent, PropertyNode read) {
        if (!(read.getPropertyKey() instanceof TruffleString key) || !isOrdinary(read.getTarget())) {
            return;
        }
        String name = key.toJavaStringUncached();
        Call site = siteOf(read);
        if (read.isMethod()) {
            var receiver = new Operand();
            after(read, read.getTarget(), (witness, frame, holder) -> {
                receiver.put(frame, holder);
                witness.read(holder, name, Purpose.METHOD, site);
            });
            methods.put(read.getTarget(), new Method(name, receiver));
        } else {
            Purpose purpose = purposeOf(parent, read);
            after(read, read.getTarget(), (witness, _, holder) -> witness.read(holder, name, purpose, site));
        }
    }

    private static void tapRead(Node parent, JavaScriptNode read, JavaScriptNode target, JavaScriptNode key) {
        if (isOrdinary(target)) {
            Call site = siteOf(read);
            Purpose purpose = purposeOf(parent, read);
            Lookup lookup = lookupOf(read, key, false);
            Operand holder = kept(read, target);
            after(read, key, (witness, frame, index) -> {
                Object object = holder.get(frame);
                Object cell = Heap.keyOf(object, index);
                if (lookup != null) {
                    witness.lookedUp(object, cell, lookup);
                }
                witness.read(object, cell, purpose, site);
            });
        }
    }

    private static void tapIn(InNode test) {
        Call site = siteOf(test);
        Operand index = kept(test, test.getLeft());
        after(
                test,
                test.getRight(),
                (witness, frame, holder) ->
                        witness.read(holder, Heap.keyOf(holder, index.get(frame)), Purpose.VALUE, site));
    }

    private static void tapWrite(Node parent, WritePropertyNode write) {
        if (write.getKey() instanceof TruffleString key && write.getRhs() != null && isOrdinary(write.getTarget())) {
            String name = key.toJavaStringUncached();
            Call site = siteOf(write);
            Operand holder = kept(write, write.getTarget());
            after(
                    write,
                    write.getRhs(),
                    (witness, frame, value) -> witness.write(holder.get(frame), name, value, site));
            span(parent, write, site);
        }
    }

    private static void tapWrite(
            Node parent, JavaScriptNode write, JavaScriptNode target, JavaScriptNode key, JavaScriptNode right) {
        if (right != null && isOrdinary(target)) {
            Call site = siteOf(write);
            Lookup lookup = lookupOf(write, key, true);
            Operand holder = kept(write, target);
            Operand index = kept(write, key);
            after(write, right, (witness, frame, value) -> {
                Object object = holder.get(frame);
                Object cell = Heap.keyOf(object, index.get(frame));
                if (lookup != null) {
                    witness.lookedUp(object, cell, lookup);
                }
                witness.write(object, cell, value, site);
            });
            span(parent, write, site);
        }
    }

    private static void tapDelete(Node parent, DeletePropertyNode delete) {
        Call site = siteOf(delete);
        JavaScriptNode key = operands(delete).get(1);
        Operand holder = kept(delete, delete.getTarget());
        after(delete, key, (witness, frame, index) -> {
            Object object = holder.get(frame);
            witness.write(object, Heap.keyOf(object, index), null, site);
        });
        span(parent, delete, site);
    }

    /** A variable of the function's own frame is seen by no one else, and is left alone. */
    private static void tapVariable(Node parent, FrameSlotNode node) {
        ScopeFrameNode scope = node.getLevelFrameNode();
        if (scope == ScopeFrameNode.createCurrent() || !Heap.Variable.isUsers(node.getIdentifier())) {
            return;
        }
        var variable =
                new Heap.Variable(node.getSlotIndex(), node.getIdentifier().toString());
        Call site = siteOf(node);
        switch (node) {
            case JSReadFrameSlotNode _ -> {
                Purpose purpose = purposeOf(parent, node);
                after(
                        parent,
                        node,
                        (witness, frame, _) -> witness.read(scope.executeFrame(frame), variable, purpose, site));
            }
            case JSWriteFrameSlotNode write
            when write.getRhs() != null ->
                after(
                        write,
                        write.getRhs(),
                        (witness, frame, value) -> witness.write(scope.executeFrame(frame), variable, value, site));
            case LocalVarIncNode _ ->
                replace(
                        parent,
                        node,
                        new Tap.Around(
                                node,
                                (witness, frame) -> {
                                    Frame holder = scope.executeFrame(frame);
                                    witness.enter(site);
                                    witness.read(holder, variable, Purpose.VALUE, site);
                                    witness.write(holder, variable, null, site);
                                },
                                Witness::leave));
            default -> {}
        }
    }

    private static void tapImport(Node parent, ReadImportBindingNode read) {
        Call site = siteOf(read);
        String name = String.valueOf(operands(read).getFirst().expressionToString());
        after(parent, read, (witness, _, value) -> witness.imported(name, value, site));
    }

    private static void tapComparison(JSBinaryNode comparison) {
        Call site = siteOf(comparison);
        for (JavaScriptNode operand : List.of(comparison.getLeft(), comparison.getRight())) {
            after(comparison, operand, (witness, _, value) -> witness.passed(null, "===", value, site));
        }
    }

    /** GraalJS keeps that class to itself. */
    private static boolean isSpread(ObjectLiteralMemberNode member) {
        return member.getClass().getSimpleName().contains("Spread");
    }

    private static void tapSpread(ObjectLiteralMemberNode spread) {
        Call site = siteOf(spread);
        after(spread, operands(spread).getFirst(), (witness, _, value) -> witness.passed(null, "...", value, site));
    }

    private void tapCall(Node parent, JSFunctionCallNode call) {
        Call site = siteOf(call);
        if (call instanceof JSFunctionCallNode.InvokeNode invoke
                && methods.get(invoke.getTarget()) instanceof Method(String name, Operand receiver)) {
            boolean takesKey = KEYED_READS.contains(name) || KEYED_WRITES.contains(name);
            for (JavaScriptNode argument : operands(call)) {
                if (argument != invoke.getFunctionTargetNode() && !(argument instanceof SpreadArgumentNode)) {
                    Lookup lookup = takesKey ? lookupOf(call, argument, KEYED_WRITES.contains(name)) : null;
                    takesKey = false;
                    after(call, argument, (witness, frame, value) -> {
                        Object table = receiver.get(frame);
                        Heap.Entry key = lookup == null ? null : Heap.entryOf(table, value);
                        if (lookup != null && key != null) {
                            witness.lookedUp(table, key, lookup);
                        }
                        witness.passed(table, name, value, site);
                    });
                }
            }
        }
        span(parent, call, site);
    }

    private static void tapBody(RootNode function) {
        FunctionBodyNode body = NodeUtil.findFirstNodeInstance(function, FunctionBodyNode.class);
        if (body != null) {
            Tap.Around.Entry entry = (witness, frame) ->
                    witness.enterFunction(JSFrameUtil.getFunctionObject(frame), JSFrameUtil.getThisObj(frame));
            replace(body, body.getBody(), new Tap.Around(body.getBody(), entry, Witness::leaveFunction));
        }
    }

    /** Null if the key is written out, as in {@code scores[0]} or {@code this.#hp}. */
    private static @Nullable Lookup lookupOf(Node access, JavaScriptNode key, boolean writes) {
        SourceSection section = access.getEncapsulatingSourceSection();
        // In scores[0]++ the key has become a hidden variable, so only the text still shows that it is written out.
        boolean isConstant = key instanceof JSConstantNode
                || CONSTANT_INDEX.matcher(section.getCharacters()).lookingAt();
        if (isConstant || access instanceof PrivateFieldGetNode || access instanceof PrivateFieldSetNode) {
            return null;
        }
        var name = TABLE_NAME.matcher(section.getCharacters());
        return new Lookup(Call.at(section), section.getCharLength(), name.find() ? name.group(1) : "table", writes);
    }

    /** A field's initializer is a function that is not told the field's name, which therefore comes from the text. */
    private static void tapClassField(RootNode initializer) {
        var name = FIELD_NAME.matcher(initializer.getSourceSection().getCharacters());
        FunctionBodyNode body = NodeUtil.findFirstNodeInstance(initializer, FunctionBodyNode.class);
        if (body != null && name.lookingAt()) {
            String key = name.group();
            Call site = siteOf(body);
            after(
                    body,
                    body.getBody(),
                    (witness, frame, value) -> witness.write(JSFrameUtil.getThisObj(frame), key, value, site));
        }
    }

    private static Purpose purposeOf(Node parent, Node read) {
        return parent instanceof JSTargetableNode member && operands(member).getFirst() == read
                ? Purpose.STEP
                : Purpose.VALUE;
    }

    /** GraalJS knows these two targets by their class, so they must stay as they are. */
    private static boolean isOrdinary(JavaScriptNode target) {
        return target != null && !(target instanceof SuperPropertyReferenceNode || target instanceof GlobalScopeNode);
    }

    private static List<JavaScriptNode> operands(Node node) {
        return NodeUtil.findNodeChildren(node).stream()
                .filter(JavaScriptNode.class::isInstance)
                .map(JavaScriptNode.class::cast)
                .toList();
    }

    private static Call siteOf(Node node) {
        return Call.at(node.getEncapsulatingSourceSection());
    }

    private static Operand kept(Node parent, JavaScriptNode node) {
        var operand = new Operand();
        after(parent, node, (_, frame, value) -> operand.put(frame, value));
        return operand;
    }

    private static void span(Node parent, JavaScriptNode node, Call site) {
        replace(parent, node, new Tap.Around(node, (witness, _) -> witness.enter(site), Witness::leave));
    }

    private static void after(Node parent, JavaScriptNode node, Tap.After.Action action) {
        replace(parent, node, new Tap.After(node, action));
    }

    private static void replace(Node parent, JavaScriptNode node, Tap tap) {
        if (NodeUtil.isReplacementSafe(parent, node, tap)) {
            NodeUtil.replaceChild(parent, node, tap);
        }
    }
}
