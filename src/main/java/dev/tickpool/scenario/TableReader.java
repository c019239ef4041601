package dev.tickpool.scenario;

import dev.tickpool.scenario.table.SheetText;
import dev.tickpool.scenario.table.Workbook;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts each table's rows in the place of its file's name, so that a bundle replays with no sheet to read. */
record TableReader(ScriptCollector sources, @Nullable Folder folder, DocumentLimits limits) {
    static final List<String> KEYS = List.of("file", "sheet", "text");

    private static final String WORKBOOK = ".xlsx";

    /** What a scenario asks of a file. */
    record Request(String table, String path, @Nullable String sheet, List<String> textColumns) {}

    Node readAll(Node document) {
        Node read = document;
        long cells = 0;
        for (String name : document.get("tables").entries().keySet()) {
            read = read(read, name);
            Node table = read.get("tables").get(name);
            cells += table.items().stream()
                    .mapToLong(row -> row.entries().size())
                    .sum();
            SheetText.allowCells(cells, table.place());
            refuseStrayText(table);
        }
        return read;
    }

    /** The document with this table as a list of rows. */
    Node read(Node document, String name) {
        Node table = document.get("tables").get(name);
        Names.checkUndotted(name, table);
        if (table.isList()) {
            return document;
        }
        Node file = table.isObject() ? table.keys(KEYS).get("file") : table;
        Request request = request(name, table, file);
        Node rows = folder == null || sources.has(request.path)
                ? rows(request, file)
                : folder.table(request, () -> rows(request, file));
        return new KeyPath(List.of("tables", name)).set(document, rows);
    }

    private static Request request(String name, Node table, Node file) {
        String path = file.text();
        int hash = path.toLowerCase(Locale.ROOT).indexOf(WORKBOOK + "#") + WORKBOOK.length();
        boolean withSheet = hash >= WORKBOOK.length();
        Node settings = table.isObject() ? table : Node.of(null);
        return new Request(
                name,
                ScriptCollector.relative(withSheet ? path.substring(0, hash) : path, file),
                withSheet ? path.substring(hash + 1) : settings.get("sheet").orNull(Names::read),
                Names.readAll(settings.get("text")));
    }

    private Node rows(Request request, Node file) {
        String path = request.path;
        String extension = path.substring(Math.max(0, path.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        if (request.sheet != null && !extension.equals(WORKBOOK)) {
            throw file.error("only an .xlsx file has sheets");
        }
        return switch (extension) {
            case ".csv", ".tsv", ".txt" ->
                SheetText.parse(sources.sheet(path, file), path).typed(request.textColumns);
            case WORKBOOK ->
                Workbook.read(workbook(path, file), path, request.sheet, request.table)
                        .typed(request.textColumns);
            case ".json" -> {
                Node rows = Documents.json(sources.sheet(path, file), path, limits);
                if (!rows.isList()) {
                    throw rows.expected("a list with an object for each row");
                }
                yield rows;
            }
            default -> throw file.error("a table is a .csv, .tsv, .json or .xlsx file; save '" + path + "' as one");
        };
    }

    private byte[] workbook(String path, Node file) {
        if (folder == null) {
            throw file.error("a body cannot hold a workbook; `tickpool bundle` makes one that has its rows");
        }
        byte[] bytes = folder.bytes(path);
        if (bytes == null) {
            throw file.error("there is no file '" + path + "' beside the scenario");
        }
        return bytes;
    }

    /** In JSON, or in rows that are written in place. A sheet's columns have one type already. */
    private static void refuseStrayText(Node table) {
        Map<String, List<Node>> columns = new LinkedHashMap<>();
        for (Node row : table.items()) {
            row.required()
                    .entries()
                    .forEach((name, cell) -> columns.computeIfAbsent(name, _ -> new ArrayList<>())
                            .add(cell));
        }
        for (List<Node> cells : columns.values()) {
            List<Node> texts = cells.stream().filter(Node::isText).toList();
            long numbers =
                    cells.stream().filter(cell -> cell.data() instanceof Number).count();
            if (!texts.isEmpty() && numbers >= texts.size()) {
                throw texts.getFirst().expected("a number, as in the other rows");
            }
        }
    }
}
