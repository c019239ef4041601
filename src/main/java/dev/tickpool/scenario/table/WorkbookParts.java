package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;

/** The XML files inside a workbook's zip archive, unpacked only as they are read, and only up to a limit. */
final class WorkbookParts implements Closeable {
    /** Room for a table with the most cells that one may have. */
    private static final long MOST_UNPACKED_BYTES = 128 << 20;

    /** A link from one part to another. The last step of its type is the same in Strict Open XML. */
    record Link(String type, String part) {}

    private final ZipFile zip;
    private final String file;
    private final XMLInputFactory factory = XMLInputFactory.newFactory();
    private final Map<String, ZipArchiveEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private long bytesLeft = MOST_UNPACKED_BYTES;

    WorkbookParts(byte[] bytes, String file) throws IOException {
        this.file = file;
        zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get();
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            entries.put("/" + entry.getName(), entry);
        }
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    }

    /** Opens a part by its path from the archive's root, such as {@code /xl/workbook.xml}. */
    XMLStreamReader open(String part) throws IOException, XMLStreamException {
        ZipArchiveEntry entry = entries.get(part);
        if (entry == null || entry.getSize() < 0) {
            throw new IOException("no part " + part);
        }
        if (entry.getSize() > bytesLeft) {
            throw InputError.limit(
                    "workbookBytes", MOST_UNPACKED_BYTES, "the workbook is too big once unpacked", "", Place.in(file));
        }
        bytesLeft -= entry.getSize();
        // An archive may understate a size. The part is then cut short there, and reads as damaged.
        return factory.createXMLStreamReader(BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(entry.getSize())
                .get());
    }

    /** By their ids. The archive's own links are those of {@code /}. */
    Map<String, Link> linksOf(String part) throws IOException, XMLStreamException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        XMLStreamReader xml = open(folder + "_rels/" + part.substring(folder.length()) + ".rels");
        var links = new LinkedHashMap<String, Link>();
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT
                    && xml.getLocalName().equals("Relationship")) {
                String type = attribute(xml, "Type");
                String target = attribute(xml, "Target");
                String path = target.startsWith("/") ? target : folder + target.replaceFirst("^\\./", "");
                links.put(attribute(xml, "Id"), new Link(type.substring(type.lastIndexOf('/') + 1), path));
            }
        }
        return links;
    }

    /** In whichever namespace, since Strict Open XML has its own. Empty if the element lacks it. */
    static String attribute(XMLStreamReader xml, String name) {
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            if (xml.getAttributeLocalName(index).equals(name)) {
                return xml.getAttributeValue(index);
            }
        }
        return "";
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
