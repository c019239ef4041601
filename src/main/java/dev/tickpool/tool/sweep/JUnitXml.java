package dev.tickpool.tool.sweep;

import dev.tickpool.tool.sweep.SweepReport.Failure;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** A sweep as CI servers read it: a suite for each combination, and a case for each run. */
public final class JUnitXml {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    /** @param isError whether the run did not finish */
    private record Fault(boolean isError, String message, String details) {
        Fault and(Fault other) {
            return new Fault(isError, message + "; " + other.message, details + "\n" + other.details);
        }
    }

    /** What every such file starts with. */
    public static final String START = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=";

    private final String name;
    /** Each suite's cases, with null for those that passed. */
    private final Map<String, Map<String, @Nullable Fault>> suites = new LinkedHashMap<>();

    public JUnitXml(String name) {
        this.name = name;
    }

    public void add(Row row) {
        suite(row.vary()).put("seed " + row.seed(), null);
        var failure = Failure.of(row);
        if (failure != null) {
            fail(row.seed(), row.vary(), failure.error() != null, failure.reason(), failure.reproduce());
        }
    }

    /** For a sweep that ended without its rows. */
    public static JUnitXml ofFailure(String name, String message) {
        var xml = new JUnitXml(name);
        xml.suite(Map.of()).put(name, new Fault(true, message, message));
        return xml;
    }

    /** Call it after the last row. */
    public void add(Baseline.Comparison comparison) {
        for (var run : comparison.changed()) {
            fail(run.seed(), run.vary(), false, "changed from the baseline: " + run.describe(), run.explain());
        }
        for (var run : comparison.missing()) {
            fail(run.seed(), run.vary(), false, "the baseline lacks this run", null);
        }
    }

    private void fail(
            long seed, Map<String, @Nullable Object> vary, boolean isError, String message, @Nullable String command) {
        var fault = new Fault(isError, message, command == null ? message : message + "\n" + command);
        suite(vary).merge("seed " + seed, fault, Fault::and);
    }

    private Map<String, @Nullable Fault> suite(Map<String, @Nullable Object> vary) {
        return suites.computeIfAbsent(
                vary.isEmpty() ? name : name + " [" + RowCells.label(vary) + "]", _ -> new LinkedHashMap<>());
    }

    public void writeTo(OutputStream out) throws IOException {
        try {
            var xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            var all = new ArrayList<@Nullable Fault>();
            suites.values().forEach(cases -> all.addAll(cases.values()));
            open(xml, "testsuites", name, all);
            for (var suite : suites.entrySet()) {
                open(xml, "testsuite", suite.getKey(), suite.getValue().values());
                for (var run : suite.getValue().entrySet()) {
                    write(xml, suite.getKey(), run.getKey(), run.getValue());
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

    private static void open(XMLStreamWriter xml, String element, String name, Collection<@Nullable Fault> cases)
            throws XMLStreamException {
        long failed = cases.stream().filter(Objects::nonNull).count();
        long errors =
                cases.stream().filter(fault -> fault != null && fault.isError()).count();
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", legal(name));
        xml.writeAttribute("tests", Integer.toString(cases.size()));
        xml.writeAttribute("failures", Long.toString(failed - errors));
        xml.writeAttribute("errors", Long.toString(errors));
    }

    private static void close(XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    private static void write(XMLStreamWriter xml, String suite, String run, @Nullable Fault fault)
            throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(suite));
        xml.writeAttribute("name", legal(run));
        if (fault != null) {
            xml.writeStartElement(fault.isError() ? "error" : "failure");
            xml.writeAttribute("message", legal(fault.message()));
            xml.writeCharacters(legal(fault.details()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** XML has no way to hold most control characters, not even escaped. */
    private static String legal(String text) {
        return NOT_XML.matcher(text).replaceAll("\uFFFD");
    }
}
