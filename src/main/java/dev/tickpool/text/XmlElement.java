package dev.tickpool.text;

import java.util.List;
import java.util.Map;

/**
 * An element as {@link XmlReader} gives it.
 *
 * @param text its own text, without that of its children
 */
public record XmlElement(
        String name, Place place, Map<String, String> attributes, String text, List<XmlElement> children) {}
