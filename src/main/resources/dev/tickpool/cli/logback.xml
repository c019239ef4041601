<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%date{yyyy-MM-dd'T'HH:mm:ssXXX} %level %logger{0}: %message%n</pattern>
    </encoder>
  </appender>

  <!-- These report a failed start with a stack trace. SpringLaunch says it in a line. -->
  <logger name="org.springframework.boot.SpringApplication" level="off"/>
  <logger name="org.springframework.boot.diagnostics" level="off"/>
  <logger name="org.springframework.boot.web.server.reactive.context" level="error"/>
  <logger name="org.springframework.context.annotation" level="error"/>

  <!-- The pool warns of each connection to a database that is gone; the journals say so once. -->
  <logger name="com.zaxxer.hikari" level="off"/>

  <!-- The scheduler gives a stack trace for each poll of a database that is gone; JobWorker says it in a line. -->
  <logger name="com.github.kagkarlsson" level="off"/>

  <!-- At a shutdown, the event loop may end between sending a last answer and being asked to tell that it was sent. -->
  <logger name="io.netty.util.concurrent.DefaultPromise.rejectedExecution" level="off"/>

  <root level="warn">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
