package dev.tickpool.scenario;

import dev.tickpool.scenario.table.Grid;
import dev.tickpool.scenario.table.JsonTable;
import dev.tickpool.scenario.table.TableKeys;
import dev.tickpool.scenario.table.Workbook;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts each table's rows in the place of its file's name, so that a bundle replays with no sheet to read. */
record TableReader(ScriptCollector sources, @Nullable Folder folder, DocumentLimits limits) {
    static final List<String> KEYS =
            List.of("file", "sheet", "decimal", "header", "firstRow", "lastRow", "skipRows", "columns", "text");

    private static final List<String> SHEET_KEYS = List.of("decimal", "header", "firstRow", "lastRow", "skipRows");

    private static final String WORKBOOK = ".xlsx";

    /** What a scenario asks of a file. */
    record Request(String table, String path, @Nullable String sheet, TableKeys keys) {}

    Node readAll(Node document) {
        Node read = document;
        long cells = 0;
        for (String name : document.get("tables").entries().keySet()) {
            read = read(read, name);
            Node table = read.get("tables").get(name);
            cells += table.items().stream()
                    .mapToLong(row -> row.required().entries().size())
                    .sum();
            Grid.allowCells(cells, table.place());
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
        for (String key : SHEET_KEYS) {
            if (settings.get(key).present() && path.toLowerCase(Locale.ROOT).endsWith(".json")) {
                throw settings.get(key).error("a .json table has no use for this; it is for sheets");
            }
        }
        return new Request(
                name,
                ScriptCollector.relative(withSheet ? path.substring(0, hash) : path, file),
                withSheet ? path.substring(hash + 1) : settings.get("sheet").orNull(Names::read),
                TableKeys.read(settings));
    }

    private Node rows(Request request, Node file) {
        String path = request.path;
        String extension = path.substring(Math.max(0, path.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        if (request.sheet != null && !extension.equals(WORKBOOK)) {
            throw file.error("only an .xlsx file has sheets");
        }
        return switch (extension) {
            case ".csv", ".tsv", ".txt" ->
                Grid.parse(sources.sheet(path, file), path).typed(request.keys);
            case WORKBOOK ->
                Workbook.read(workbook(path, file), path, request.sheet, request.table)
                        .typed(request.keys);
            case ".json" -> JsonTable.read(Documents.json(sources.sheet(path, file), path, limits), request.keys, path);
            default ->
                throw file.error("a table is a .csv, .tsv, .txt, .json or .xlsx file; save '" + path + "' as one");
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
}
