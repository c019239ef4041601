// Ten shots a second for 20 s, each of which lasts a second, but every fourth is forgotten. The play lasts 30 s.
using System.Collections.Generic;
using System.Globalization;
using Tickpool;

static class Game
{
    // All are equal, so only their identity tells them apart.
    sealed class Shot
    {
        public int Due;
        public override bool Equals(object other) { return true; }
        public override int GetHashCode() { return 0; }
    }

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        const string pool = "shots, \"big\"";
        var idle = new Stack<Shot>();
        var flying = new Queue<Shot>();
        var trace = new TickpoolTrace(arguments[0]);
        trace.Spawned(0, "ships", 0);
        for (int step = 1; step <= 300; step++)
        {
            while (flying.Count > 0 && flying.Peek().Due == step)
            {
                trace.Returned(step / 10.0, pool, flying.Peek());
                idle.Push(flying.Dequeue());
            }
            if (step > 200) continue;
            Shot shot = idle.Count > 0 ? idle.Pop() : new Shot();
            shot.Due = step + 10;
            trace.Spawned(step / 10.0, pool, shot);  // fire
            if (step % 4 != 0) flying.Enqueue(shot);
        }
        // Two guns have three shells each in the air.
        object[] guns = { new Shot(), new Shot() };
        for (int shell = 0; shell < 6; shell++) trace.Spawned(30, "shells", shell, owner: guns[shell % 2]);
        trace.Returned(30, "ships", 0);
        trace.Dispose();
        trace.Returned(31, "ships", 0);
    }
}
