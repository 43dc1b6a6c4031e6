<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{ISO8601} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <!-- Javalin logs a failed start before it throws; the command says it once, and plainly. -->
  <logger name="io.javalin.Javalin" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
