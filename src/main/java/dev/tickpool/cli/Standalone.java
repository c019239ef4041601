package dev.tickpool.cli;

import dev.tickpool.client.Invocation;
import dev.tickpool.client.Pipe;
import dev.tickpool.runner.Launch;
import dev.tickpool.runner.Runners;
import dev.tickpool.script.SharedEngine.Outlook;
import java.io.FileDescriptor;

/** Runs one command in this process, with runners that end with it. */
public final class Standalone {
    private Standalone() {}

    public static void main(String[] args) {
        var invocation = Invocation.ofThisProcess(args);
        Outlook outlook = invocation.command().equals("run") ? Outlook.ONE_RUN : Outlook.ONE_JOB;
        var out = new Pipe(FileDescriptor.out);
        var caller = Caller.of(invocation, out, new Pipe(FileDescriptor.err), out::readerLeft, new Caller.Interrupts());
        Runtime.getRuntime().addShutdownHook(new Thread(caller.interrupts()::fire));
        int status;
        try (var runners = Runners.children(Launch.likeThisJvm(outlook))) {
            status = Commands.execute(caller, runners, args);
        }
        System.exit(status);
    }
}
