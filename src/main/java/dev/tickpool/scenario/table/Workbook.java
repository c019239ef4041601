package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Finds one sheet of an {@code .xlsx} file, and reads it. */
public final class Workbook {
    private record Tab(String name, String part, boolean shown) {}

    private final WorkbookParts parts;
    private final String file;
    private final List<Tab> tabs = new ArrayList<>();
    private final WorkbookCells cells;

    private Workbook(WorkbookParts parts, String file) throws IOException, XMLStreamException {
        this.parts = parts;
        this.file = file;
        String main = partOf("officeDocument", parts.linksOf("/")).orElseThrow(IOException::new);
        Map<String, WorkbookParts.Link> links = parts.linksOf(main);
        boolean from1904 = false;
        XMLStreamReader xml = parts.open(main);
        while (xml.hasNext()) {
            String element = xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
            if (element.equals("workbookPr")) {
                from1904 |= WorkbookParts.attribute(xml, "date1904").matches("1|true");
            } else if (element.equals("sheet")) {
                WorkbookParts.Link link = links.get(WorkbookParts.attribute(xml, "id"));
                boolean shown = !WorkbookParts.attribute(xml, "state").matches("hidden|veryHidden");
                if (link != null && link.type().equals("worksheet")) {
                    tabs.add(new Tab(WorkbookParts.attribute(xml, "name"), link.part(), shown));
                }
            }
        }
        cells = new WorkbookCells(from1904);
        Optional<String> strings = partOf("sharedStrings", links);
        if (strings.isPresent()) {
            cells.readSharedStrings(parts.open(strings.get()), file);
        }
    }

    private static Optional<String> partOf(String type, Map<String, WorkbookParts.Link> links) {
        return links.values().stream()
                .filter(link -> link.type().equals(type))
                .map(WorkbookParts.Link::part)
                .findFirst();
    }

    /** Without a {@code sheet}, it takes the one that is named as the table is, or else the only one that is in use. */
    public static Grid read(byte[] bytes, String file, @Nullable String sheet, String table) {
        try (var parts = new WorkbookParts(bytes, file)) {
            var book = new Workbook(parts, file);
            Tab tab = book.find(sheet, table);
            return book.cells.grid(parts.open(tab.part()), file + "#" + tab.name());
        } catch (InputError error) {
            throw error;
        } catch (IOException | XMLStreamException | RuntimeException damaged) {
            throw new InputError("this is no .xlsx workbook, or it is damaged or has a password", "", Place.in(file));
        }
    }

    private Tab find(@Nullable String sheet, String table) throws IOException, XMLStreamException {
        String wanted = sheet == null ? table : sheet;
        // Nobody sees a space at the end of a tab's name, so it matters only between two tabs that differ by it.
        Optional<Tab> named = tabs.stream()
                .filter(tab -> tab.name().strip().equalsIgnoreCase(wanted.strip()))
                .min(Comparator.comparing(tab -> !tab.name().equalsIgnoreCase(wanted)));
        if (named.isPresent()) {
            return named.get();
        }
        if (sheet != null) {
            throw new InputError(Suggestion.unknown("sheet", sheet, names(tabs)), "", Place.in(file));
        }
        List<Tab> shown = tabs.stream().filter(Tab::shown).toList();
        if (shown.size() == 1) {
            return shown.getFirst();
        }
        var used = new ArrayList<Tab>();
        for (Tab tab : shown) {
            if (cells.hasValue(parts.open(tab.part()))) {
                used.add(tab);
            }
        }
        if (used.size() > 1) {
            String reason = "it has the sheets %s; name one, as in %s#%s"
                    .formatted(names(used), file, used.getFirst().name());
            throw new InputError(reason, "", Place.in(file));
        }
        return (used.isEmpty() ? tabs : used).getFirst();
    }

    private static List<String> names(List<Tab> tabs) {
        return tabs.stream().map(Tab::name).toList();
    }
}
