package dev.tickpool.scenario.module;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.ExportNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.ImportClauseNode;
import com.oracle.js.parser.ir.ImportNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.Module;
import com.oracle.js.parser.ir.Node;
import com.oracle.js.parser.ir.PropertyKey;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import dev.tickpool.scenario.module.ModuleSyntax.Request;
import dev.tickpool.scenario.module.ModuleSyntax.Taken;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a file's imports with the parser of GraalJS, so that it sees exactly what will run. */
final class SyntaxReader extends NodeVisitor<LexicalContext> {
    private static final ScriptEnvironment LANGUAGE = ScriptEnvironment.builder()
            .ecmaScriptVersion(ScriptEnvironment.ES_STAGING)
            .shebang(true)
            .importAttributes(true)
            .privateFieldsIn(true)
            .topLevelAwait(true)
            .build();
    private static final Set<String> COMMON_JS_NAMES = Set.of("module", "exports", "require");

    private final Source source;
    private final List<Request> requests = new ArrayList<>();
    private final List<Taken> taken = new ArrayList<>();
    private final Set<String> commonJsNames = new HashSet<>();

    private SyntaxReader(String text) {
        super(new LexicalContext());
        source = Source.sourceFor("module", text);
    }

    static ModuleSyntax read(String text) {
        var reader = new SyntaxReader(text);
        FunctionNode module = reader.parse(parser -> parser.parseModule("module"));
        if (module != null
                && !(module.getModule().getImports().isEmpty()
                        && module.getModule().getExports().isEmpty())) {
            return reader.ofModule(module);
        }
        // CommonJS is the body of a function, and need not be strict.
        FunctionNode body = reader.parse(parser -> parser.parseFunctionBody(false, false));
        if (body == null) {
            return module == null ? ModuleSyntax.NONE : reader.ofModule(module);
        }
        body.accept(reader);
        return new ModuleSyntax(
                !reader.commonJsNames.isEmpty(), List.copyOf(reader.requests), List.of(), Set.of(), Set.of());
    }

    @Override
    public boolean enterIdentNode(IdentNode name) {
        if (!name.isPropertyName() && COMMON_JS_NAMES.contains(name.getName())) {
            commonJsNames.add(name.getName());
        }
        return true;
    }

    @Override
    public boolean enterCallNode(CallNode call) {
        boolean required =
                call.getFunction() instanceof IdentNode name && name.getName().equals("require");
        if ((required || call.isImport())
                && !call.getArgs().isEmpty()
                && call.getArgs().getFirst() instanceof LiteralNode<?> specifier
                && specifier.isString()) {
            request(specifier, required);
        }
        return true;
    }

    private @Nullable FunctionNode parse(Function<Parser, FunctionNode> goal) {
        try {
            return goal.apply(new Parser(LANGUAGE, source, new ErrorManager.ThrowErrorManager()));
        } catch (ParserException | StackOverflowError doesNotParse) {
            return null;
        }
    }

    private ModuleSyntax ofModule(FunctionNode function) {
        Module module = function.getModule();
        module.getImports().forEach(this::take);
        module.getExports().forEach(this::passOn);
        function.accept(this);
        requests.removeIf(Request::required);
        Set<String> exported = Stream.of(
                        module.getLocalExportEntries(),
                        module.getIndirectExportEntries(),
                        module.getStarExportEntries())
                .flatMap(List::stream)
                .map(entry -> Objects.toString(entry.getExportName(), ModuleSyntax.ALL))
                .collect(Collectors.toUnmodifiableSet());
        Set<String> passedOn = module.getIndirectExportEntries().stream()
                .map(entry -> entry.getImportName().toString())
                .collect(Collectors.toUnmodifiableSet());
        return new ModuleSyntax(false, List.copyOf(requests), List.copyOf(taken), exported, passedOn);
    }

    private void take(ImportNode statement) {
        LiteralNode<?> from = statement.getModuleSpecifier();
        request(from, false);
        ImportClauseNode clause = statement.getImportClause();
        if (clause != null && clause.getDefaultBinding() != null) {
            take(from, "default", clause.getDefaultBinding());
        }
        if (clause != null && clause.getNamedImports() != null) {
            clause.getNamedImports().getImportSpecifiers().forEach(each -> {
                PropertyKey name = each.getIdentifier() == null ? each.getBindingIdentifier() : each.getIdentifier();
                take(from, name.getPropertyName(), (Node) name);
            });
        }
    }

    private void passOn(ExportNode statement) {
        LiteralNode<?> from = statement.getModuleSpecifier();
        if (from != null) {
            request(from, false);
        }
        if (from != null && statement.getNamedExports() != null) {
            statement
                    .getNamedExports()
                    .getExportSpecifiers()
                    .forEach(each -> take(from, each.getIdentifier().getPropertyName(), (Node) each.getIdentifier()));
        }
    }

    private void take(LiteralNode<?> from, String name, Node at) {
        taken.add(
                new Taken(from.getString(), name, source.getLine(at.getStart()), source.getColumn(at.getStart()) + 1));
    }

    private void request(LiteralNode<?> specifier, boolean required) {
        int start = specifier.getStart();
        requests.add(new Request(specifier.getString(), required, source.getLine(start), source.getColumn(start) + 1));
    }
}
