package dev.tickpool.test;

import dev.tickpool.ServerApplication;
import org.springframework.boot.test.context.SpringBootContextLoader;
import org.springframework.test.context.ContextConfigurationAttributes;
import org.springframework.util.ObjectUtils;

/** Adds the service to a test's nested configurations. Naming it in the annotation would turn off their detection. */
final class ServerLoader extends SpringBootContextLoader {
    @Override
    public void processContextConfiguration(ContextConfigurationAttributes attributes) {
        super.processContextConfiguration(attributes);
        attributes.setClasses(ObjectUtils.addObjectToArray(attributes.getClasses(), ServerApplication.class, 0));
    }
}
