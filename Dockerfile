# The first needs Maven and a JDK 25. The second needs only glibc and Bash, since Tickpool brings its own Java.
ARG BUILD_IMAGE=maven:3.9-eclipse-temurin-25
ARG BASE_IMAGE=debian:13-slim

FROM $BUILD_IMAGE AS build
WORKDIR /src
COPY . .
ARG MAVEN_ARGS=""
# What the download has, less the manual and Windows' launcher.
RUN --mount=type=cache,target=/root/.m2 \
    mvn -B -q -Pruntime -Dmaven.test.skip -Dassembly.skipAssembly package \
    && install -D bin/tickpool target/linked/bin/tickpool \
    && cp -R scripts target/linked \
    && chmod -R a+rX target/linked

FROM $BASE_IMAGE
RUN useradd --uid 10001 --user-group --no-create-home tickpool \
    && install -d -o tickpool -g tickpool /data /work
COPY --from=build /src/target/linked /opt/tickpool

ENV PATH=/opt/tickpool/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
    LANG=C.UTF-8 \
    TICKPOOL_RESIDENT=off \
    TICKPOOL_DATA=/data \
    SERVER_ADDRESS=0.0.0.0 \
    SERVER_PORT=8080

USER 10001:10001
WORKDIR /work
VOLUME /data
EXPOSE 8080

# Bash speaks enough HTTP for this, and the image has no curl.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$SERVER_PORT && printf 'GET /actuator/health HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [ \"$status\" = 200 ]"]

ENTRYPOINT ["tickpool"]
CMD ["serve"]
