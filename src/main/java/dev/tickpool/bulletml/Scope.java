package dev.tickpool.bulletml;

/** What a command can see as it runs. */
@SuppressWarnings("ArrayRecordComponent") // The parameters are shared with every bullet fired, and never written.
record Scope(Course course, PatternWorld patternWorld, double rank, double[] parameters)
        implements Expression.Variables {
    @Override
    public double random() {
        return patternWorld.random();
    }

    @Override
    public double parameter(int number) {
        return number <= parameters.length ? parameters[number - 1] : 1;
    }

    /** The scope of what the reference names, whose parameters are worked out now. */
    Scope into(PatternCommand.Reference reference) {
        var values = new double[reference.parameters().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = reference.parameters().get(i).value(this);
        }
        return new Scope(course, patternWorld, rank, values);
    }
}
