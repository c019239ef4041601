import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.ActorsApi;
import org.openapitools.client.api.JobsApi;
import org.openapitools.client.api.TypesAndPoolsApi;
import org.openapitools.client.api.ViewerApi;
import org.openapitools.client.api.WatchingApi;
import org.openapitools.client.api.WorldsApi;
import org.openapitools.client.model.ActorFields;
import org.openapitools.client.model.ActorType;
import org.openapitools.client.model.CallMethodRequest;
import org.openapitools.client.model.Collider;
import org.openapitools.client.model.Event;
import org.openapitools.client.model.ForkRequest;
import org.openapitools.client.model.JobKind;
import org.openapitools.client.model.JobRequest;
import org.openapitools.client.model.JobRequestSeeds;
import org.openapitools.client.model.Observation;
import org.openapitools.client.model.PoolDeclaration;
import org.openapitools.client.model.ResetRequest;
import org.openapitools.client.model.Scenario;
import org.openapitools.client.model.Spawn;
import org.openapitools.client.model.SpawnItem;
import org.openapitools.client.model.SpawnRequest;
import org.openapitools.client.model.StepRequest;
import org.openapitools.client.model.Summary;

/** Fights the boss of boss.js through the generated Java client. Its arguments are the server's address and that file. */
public final class Fight {
    public static void main(String[] args) throws Exception {
        var client = new ApiClient().setBasePath(args[0]);
        var worlds = new WorldsApi(client);
        var actors = new ActorsApi(client);
        var scenario = new Scenario()
                .putFilesItem("boss.js", Files.readString(Path.of(args[1])))
                .putTypesItem("Post", new ActorType().collider(sphere("post")))
                .putTypesItem(
                        "Boss",
                        new ActorType()
                                .script("boss.js")
                                .speed(BigDecimal.valueOf(60))
                                .collider(sphere("boss").addHitsItem("post"))
                                .fields(Map.of("hp", 10, "mode", "walk")))
                .addActorsItem(new Spawn().type("Post").x(BigDecimal.TEN));
        String world = worlds.createWorld(scenario, null).getId();
        var boss = new SpawnRequest(new Spawn().type("Boss").name("boss"));
        check("the boss's id", actors.spawn(world, boss).getActor().getId(), 2L);

        Summary near =
                worlds.step(world, new StepRequest().ticks(600L).putUntilItem("actors.boss.x", Map.of("min", 30)));
        check("reached", near.getReached(), true);
        check("the tick at which it has walked 30", near.getTick(), 30L);
        Event hit = new WatchingApi(client).listEvents(world, 1, 2L).getItems().getFirst();
        check("the types of the hit", hit.getType() + " " + hit.getOtherType(), "Post Boss");

        var hurt = new CallMethodRequest().method("hurt").addArgsItem(6);
        check("hit points", actors.callMethod(world, "boss", hurt).getResult(), 4.0);
        var bosses = new Observation().type("Boss").fields(List.of("x", "mode"));
        Summary fled = worlds.step(world, new StepRequest().toTick(40L).putObserveItem("bosses", bosses));
        ActorFields seen = fled.getObserved().get("bosses").getFirst();
        check("x after 10 ticks of flight", seen.getX().intValue(), 20);
        check("mode", seen.getAdditionalProperty("mode"), "flee");
        check("hp", actors.getActor(world, "boss", "hp").getAdditionalProperty("hp"), 4);
        check(
                "active actors",
                actors.listActors(world, null, null, null, null, null)
                        .getItems()
                        .size(),
                2);

        actors.callMethod(world, "boss", hurt);
        Summary end = worlds.step(world, new StepRequest().ticks(5L).putUntilItem("actors.boss.x", 0));
        check("why it is unmet", end.getUnmet().getFirst().getReason(), "the actor 'boss' was returned in tick 40");
        try {
            actors.callMethod(world, "boss", hurt);
            throw new AssertionError("a dead boss was hurt");
        } catch (ApiException refused) {
            check("the status for a dead boss", refused.getCode(), 404);
        }
        useTheOtherRoutes(client, world);
        worlds.deleteWorld(world);

        var sweep = new JobRequest().kind(JobKind.SWEEP).scenario(scenario).seeds(new JobRequestSeeds("1..3"));
        check(
                "a sweep's runs",
                new JobsApi(client).submitJob(sweep).getProgress().getTotal(),
                3);
        client.getHttpClient().connectionPool().evictAll();
        System.out.println("The Java client has won its fight.");
    }

    /** This client refuses an answer that strays from its schema. */
    private static void useTheOtherRoutes(ApiClient client, String world) throws ApiException {
        var worlds = new WorldsApi(client);
        var pools = new TypesAndPoolsApi(client);
        var watching = new WatchingApi(client);
        pools.putType(world, "Shot", new ActorType().lifeSpan(BigDecimal.ONE));
        var two = new PoolDeclaration().type("Shot").size(2).whenEmpty(PoolDeclaration.WhenEmptyEnum.FAIL);
        check("idle shots", pools.declarePool(world, "shots", two).getIdle(), 2);
        var shot = new SpawnItem().pool("shots");
        new ActorsApi(client).spawn(world, new SpawnRequest(List.of(shot, shot)));
        check("active shots", pools.listPools(world).get("shots").getActive(), 2);
        check(
                "a past frame's actors",
                watching.getFrame(world, "5", null, null, null, null, null, null, null)
                        .getStates()
                        .size(),
                2);
        check(
                "the next page of the schedule",
                watching.getSchedule(world, null, null).getNext(),
                null);
        check("an import's tick", worlds.importWorld(worlds.exportWorld(world)).getTick(), 45);
        check("a fork's tick", worlds.fork(world, new ForkRequest().tick(7L)).getTick(), 7);
        check("a reset's tick", worlds.reset(world, new ResetRequest().seed(2L)).getTick(), 0);
        check("worlds", worlds.listWorlds(null, null).getItems().size(), 3);
        for (var example : new ViewerApi(client).listExamples().getItems()) {
            check(
                    "the tick of " + example.getName(),
                    worlds.createWorld(example.getScenario(), null).getTick(),
                    0);
        }
    }

    private static Collider sphere(String channel) {
        return new Collider()
                .shape(Collider.ShapeEnum.SPHERE)
                .radius(BigDecimal.ONE)
                .channel(channel);
    }

    /** Numbers of no declared type come as any kind of {@code Number}. */
    private static void check(String what, Object actual, Object expected) {
        boolean same = actual instanceof Number one && expected instanceof Number other
                ? one.doubleValue() == other.doubleValue()
                : Objects.equals(actual, expected);
        if (!same) {
            throw new AssertionError(what + ": expected " + expected + ", but found " + actual);
        }
    }
}
