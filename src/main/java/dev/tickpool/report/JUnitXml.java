package dev.tickpool.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Results as CI servers read them: suites of cases, each of which may have a time and a fault. */
public final class JUnitXml {
    /** What every such file starts with. */
    public static final String START = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=";

    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private static final class Case {
        double seconds;

        /** The element that says what became of it; null if it passed. */
        @Nullable
        String outcome;

        String message = "";
        String details = "";
    }

    private final String name;
    private final Map<String, Map<String, Case>> suites = new LinkedHashMap<>();

    public JUnitXml(String name) {
        this.name = name;
    }

    /** Adds a case, which passes unless it is failed or skipped next. */
    public void add(String suite, String test, double seconds) {
        caseOf(suite, test).seconds = seconds;
    }

    public void skip(String suite, String test) {
        caseOf(suite, test).outcome = "skipped";
    }

    /**
     * A case may fail for several reasons.
     *
     * @param isError whether it did not get as far as an answer
     */
    public void fail(String suite, String test, boolean isError, String message, String details) {
        Case failed = caseOf(suite, test);
        boolean isFirst = failed.outcome == null;
        failed.outcome = isFirst ? (isError ? "error" : "failure") : failed.outcome;
        failed.message += (isFirst ? "" : "; ") + message;
        failed.details += (isFirst ? "" : "\n") + details;
    }

    private Case caseOf(String suite, String test) {
        return suites.computeIfAbsent(suite, _ -> new LinkedHashMap<>()).computeIfAbsent(test, _ -> new Case());
    }

    public void writeTo(OutputStream out) throws IOException {
        try {
            var xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            open(
                    xml,
                    "testsuites",
                    name,
                    suites.values().stream()
                            .flatMap(cases -> cases.values().stream())
                            .toList());
            for (var suite : suites.entrySet()) {
                open(xml, "testsuite", suite.getKey(), suite.getValue().values());
                for (var test : suite.getValue().entrySet()) {
                    write(xml, suite.getKey(), test.getKey(), test.getValue());
                }
                close(xml);
            }
            close(xml);
            xml.writeCharacters("\n");
            xml.close();
        } catch (XMLStreamException failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    private static void open(XMLStreamWriter xml, String element, String name, Collection<Case> cases)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", legal(name));
        xml.writeAttribute("tests", Integer.toString(cases.size()));
        xml.writeAttribute("failures", count(cases, "failure"));
        xml.writeAttribute("errors", count(cases, "error"));
        xml.writeAttribute("skipped", count(cases, "skipped"));
        xml.writeAttribute(
                "time", time(cases.stream().mapToDouble(each -> each.seconds).sum()));
    }

    private static String count(Collection<Case> cases, String outcome) {
        return Long.toString(
                cases.stream().filter(each -> outcome.equals(each.outcome)).count());
    }

    private static String time(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    private static void close(XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    private static void write(XMLStreamWriter xml, String suite, String name, Case test) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(suite));
        xml.writeAttribute("name", legal(name));
        xml.writeAttribute("time", time(test.seconds));
        if (test.outcome != null) {
            xml.writeStartElement(test.outcome);
            xml.writeAttribute("message", legal(test.message));
            xml.writeCharacters(legal(test.details));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** XML has no way to hold most control characters, not even escaped. */
    private static String legal(String text) {
        return NOT_XML.matcher(text).replaceAll("\uFFFD");
    }
}
