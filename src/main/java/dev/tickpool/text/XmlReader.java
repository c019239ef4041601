package dev.tickpool.text;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads XML into elements that know their lines. It fetches no DTD, and refuses entities rather than expand them. */
public final class XmlReader extends DefaultHandler2 {
    private static final int MAX_DEPTH = 100;

    private record Open(
            String name, Place place, Map<String, String> attributes, StringBuilder text, List<XmlElement> children) {}

    private final String file;
    private final int linesSkipped;
    private final Deque<Open> open = new ArrayDeque<>();
    private final List<XmlElement> roots = new ArrayList<>();
    private Locator locator = new LocatorImpl();

    private XmlReader(String file, int linesSkipped) {
        this.file = file;
        this.linesSkipped = linesSkipped;
    }

    public static XmlElement read(String file, String text) {
        // XML allows nothing before its declaration, but games do, and so does text pasted into a request.
        String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
        String document = unmarked.stripLeading();
        String skipped = unmarked.substring(0, unmarked.length() - document.length());
        var reader =
                new XmlReader(file, (int) skipped.chars().filter(c -> c == '\n').count());
        XMLReader parser = reader.newParser();
        try {
            parser.parse(new InputSource(new StringReader(document)));
        } catch (SAXException | IOException e) {
            int line = e instanceof SAXParseException at ? at.getLineNumber() : reader.locator.getLineNumber();
            throw reader.error(line, "not well-formed XML" + reader.inside() + ": " + e.getMessage());
        }
        return reader.roots.getFirst();
    }

    private XMLReader newParser() {
        try {
            var factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            XMLReader parser = factory.newSAXParser().getXMLReader();
            parser.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH + 1);
            // No entity can be declared, so these would only count each &quot; and &amp; of a large file.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
            parser.setProperty("jdk.xml.totalEntitySizeLimit", 0);
            parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
            parser.setContentHandler(this);
            parser.setErrorHandler(this);
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser lacks a standard feature", e);
        }
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void startElement(String namespace, String name, String prefixedName, Attributes given) {
        if (open.size() == MAX_DEPTH) {
            throw error(locator.getLineNumber(), "<" + name + "> is nested more than " + MAX_DEPTH + " elements deep");
        }
        var attributes = new LinkedHashMap<String, String>();
        for (int i = 0; i < given.getLength(); i++) {
            if (given.getURI(i).isEmpty()) {
                attributes.put(given.getLocalName(i), given.getValue(i));
            }
        }
        open.push(new Open(name, place(locator.getLineNumber()), attributes, new StringBuilder(), new ArrayList<>()));
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        open.element().text().append(characters, start, length);
    }

    @Override
    public void endElement(String namespace, String name, String prefixedName) {
        Open ended = open.pop();
        var element = new XmlElement(
                name, ended.place(), ended.attributes(), ended.text().toString(), ended.children());
        (open.isEmpty() ? roots : open.element().children()).add(element);
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw entity("<!ENTITY " + name + ">");
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
        throw entity("<!ENTITY " + name + ">");
    }

    @Override
    public void skippedEntity(String name) {
        throw entity("&" + name + ";" + inside());
    }

    private InputError entity(String what) {
        return error(locator.getLineNumber(), what + " is refused: entities are never resolved; write the text out");
    }

    private String inside() {
        return open.isEmpty() ? "" : " inside <" + open.element().name() + ">";
    }

    private InputError error(int line, String reason) {
        return new InputError(reason, "", place(line));
    }

    private Place place(int line) {
        return new Place(file, linesSkipped + Math.max(line, 1), 0);
    }
}
