// Records a game's pools as a trace for `tickpool size`. It needs nothing but .NET's own classes.
//
//     var trace = new Tickpool.TickpoolTrace("play.csv");
//     trace.Spawned(now, "bullets", bullet);
//     trace.Returned(now, "bullets", bullet);
//     trace.Dispose();
using System;
using System.Globalization;
using System.IO;
using System.Runtime.CompilerServices;

namespace Tickpool
{
    /// <summary>One play. Any thread may call it. Calls after Dispose do nothing, as objects return while a game quits.</summary>
    public sealed class TickpoolTrace : IDisposable
    {
        private static readonly char[] NeedQuotes = { ',', '"', '\r', '\n' };

        private readonly ConditionalWeakTable<object, string> ids = new ConditionalWeakTable<object, string>();
        private readonly StreamWriter file;
        private long objects;
        private double now;
        private double flushed;
        private bool disposed;

        public TickpoolTrace(string path)
        {
            file = new StreamWriter(path);
            file.Write("time,event,pool,id,where,poolOwner\n");
        }

        /// <param name="seconds">The game's clock.</param>
        /// <param name="item">The pooled object, or a number or string that no other active one of its pool has, whatever its owner.</param>
        /// <param name="source">With the line, where a leak is reported. A pool's own Get may pass its caller's on.</param>
        /// <param name="owner">Whose pool it is, if each owner has one: an object, a number or a string.</param>
        public void Spawned(
            double seconds, string pool, object item,
            [CallerFilePath] string source = "", [CallerLineNumber] int line = 0, object owner = null)
        {
            string where = source.Substring(source.LastIndexOfAny(new[] { '/', '\\' }) + 1) + ":" + line;
            Write(seconds, "spawn", pool, item, where, owner);
        }

        public void Returned(double seconds, string pool, object item)
        {
            Write(seconds, "return", pool, item, "", null);
        }

        public void Dispose()
        {
            lock (ids)
            {
                disposed = true;
                file.Dispose();
            }
        }

        private void Write(double seconds, string what, string pool, object item, string where, object owner)
        {
            lock (ids)
            {
                if (disposed) return;
                // Threads may arrive out of order, and a trace's time never goes back.
                now = seconds > now ? seconds : now;
                string time = now.ToString("F6", CultureInfo.InvariantCulture);
                file.Write(time + "," + what + "," + Quoted(pool) + "," + Quoted(IdOf(item)) + "," + Quoted(where) + ","
                    + (owner == null ? "" : Quoted(IdOf(owner))) + "\n");
                // So that a crash loses about a second at most.
                if (now - flushed >= 1)
                {
                    file.Flush();
                    flushed = now;
                }
            }
        }

        // Hash codes would not do, since two objects can share one.
        private string IdOf(object item)
        {
            if (item is ValueType || item is string) return Convert.ToString(item, CultureInfo.InvariantCulture);
            string id;
            if (!ids.TryGetValue(item, out id)) ids.Add(item, id = (++objects).ToString(CultureInfo.InvariantCulture));
            return id;
        }

        private static string Quoted(string text)
        {
            return text.IndexOfAny(NeedQuotes) < 0 ? text : "\"" + text.Replace("\"", "\"\"") + "\"";
        }
    }
}
