package dev.tickpool.scenario;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.PoolSpec.Reuse;
import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.List;

/** Reads world pools and owner pools. */
final class PoolReader {
    static final List<String> KEYS = List.of("type", "size", "maxSize", "whenEmpty", "reuse", "lifeSpan", "fixed");

    private PoolReader() {}

    static List<PoolSpec> readAll(Node pools) {
        var specs = new ArrayList<PoolSpec>();
        for (var entry : pools.entries().entrySet()) {
            specs.add(read(entry.getKey(), entry.getValue()));
        }
        return List.copyOf(specs);
    }

    static PoolSpec read(String name, Node pool) {
        pool.keys(KEYS);
        int size = count(pool.get("size"), 0);
        int maxSize = count(pool.get("maxSize"), PoolSpec.UNLIMITED);
        if (maxSize < size) {
            throw pool.get("maxSize").error("must be at least the size, " + size + ", but is " + maxSize);
        }
        Node whenEmpty = pool.get("whenEmpty");
        Node reuse = pool.get("reuse");
        return new PoolSpec(
                Names.checkUndotted(name, pool),
                Names.read(pool.get("type")),
                size,
                maxSize,
                whenEmpty.present() ? whenEmpty.choice(WhenEmpty.class) : WhenEmpty.GROW,
                reuse.present() ? reuse.choice(Reuse.class) : Reuse.LIFO,
                pool.get("lifeSpan").orNull(Node::nonNegative),
                pool.get("fixed").or(false, Node::flag));
    }

    private static int count(Node node, int fallback) {
        return node.present() ? (int) node.whole(0, Integer.MAX_VALUE) : fallback;
    }
}
