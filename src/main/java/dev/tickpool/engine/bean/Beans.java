package dev.tickpool.engine.bean;

import dev.tickpool.api.Poolable;
import dev.tickpool.engine.error.Refusal;
import java.util.function.Supplier;

/** Where the beans that types name come from. */
@FunctionalInterface
public interface Beans {
    /** For a process that is not a Spring application. */
    Beans NONE = name -> {
        throw Refusal.invalid("the bean '" + name + "' needs a Spring application: run this scenario in a"
                + " @TickpoolTest, or give the type a script");
    };

    /**
     * What makes new instances of a bean.
     *
     * @throws Refusal unless it is a prototype that implements {@link Poolable}
     */
    Supplier<Poolable> prototype(String name);
}
