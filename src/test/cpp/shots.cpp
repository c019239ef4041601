// Plays a pattern on libbulletml and prints each shot as "frame direction speed x y", for LibBulletMl.java.
// The scene is that of a bare pattern file: a shooter at (0, 100) facing down, a player at (0, -100), and bounds of
// 400 by 300 either way, with y upwards.
//
// Usage: shots FILE RANK SEED FRAMES MAX_SHOTS
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <memory>

namespace {

constexpr double RADIAN = M_PI / 180;

double rank;
uint64_t seed;
int frame;
long shots;

// SplitMix64, as java.util.SplittableRandom's nextDouble.
double nextRandom() {
    uint64_t z = seed += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return ((z ^ z >> 31) >> 11) * 0x1p-53;
}

double normalised(double degrees) {
    double rest = std::fmod(degrees, 360);
    return rest < 0 || (rest == 0 && degrees > 0) ? rest + 360 : rest;
}

struct Body {
    double x, y, direction, speed;
    double driftX = 0, driftY = 0;
    bool vanished = false;
    std::unique_ptr<BulletMLRunner> runner;
};

std::list<Body> bodies;

struct Runner : BulletMLRunner {
    Body& body;

    template <typename Source>
    Runner(Source* source, Body& body) : BulletMLRunner(source), body(body) {}

    int getTurn() override { return frame; }
    double getRank() override { return rank; }
    double getRand() override { return nextRandom(); }
    double getDefaultSpeed() override { return 1; }
    double getAimDirection() override { return normalised(std::atan2(0 - body.x, -100 - body.y) / RADIAN); }
    double getBulletDirection() override { return body.direction; }
    double getBulletSpeed() override { return body.speed; }
    double getBulletSpeedX() override { return body.driftX; }
    double getBulletSpeedY() override { return body.driftY; }
    void doChangeDirection(double direction) override { body.direction = normalised(direction); }
    void doChangeSpeed(double speed) override { body.speed = speed; }
    void doAccelX(double drift) override { body.driftX = drift; }
    void doAccelY(double drift) override { body.driftY = drift; }
    void doVanish() override { body.vanished = true; }

    void createSimpleBullet(double direction, double speed) override {
        std::printf("%d %.17g %.17g %.17g %.17g\n", frame, direction, speed, body.x, body.y);
        bodies.push_back({body.x, body.y, direction, speed});
        shots++;
    }

    void createBullet(BulletMLState* state, double direction, double speed) override {
        createSimpleBullet(direction, speed);
        bodies.back().runner = std::make_unique<Runner>(state, bodies.back());
    }
};

}  // namespace

int main(int count, char** arguments) {
    if (count != 6) return 2;
    BulletMLParserTinyXML pattern(arguments[1]);
    pattern.build();
    rank = std::atof(arguments[2]);
    seed = std::atoll(arguments[3]);

    bodies.push_back({0, 100, 180, 0});
    Body& shooter = bodies.front();
    shooter.runner = std::make_unique<Runner>(static_cast<BulletMLParser*>(&pattern), shooter);
    const Body* ignoresBounds = &shooter;

    for (; frame < std::atoi(arguments[4]) && shots < std::atol(arguments[5]); frame++) {
        auto body = bodies.begin();
        for (size_t older = bodies.size(); older > 0; older--, body++) {
            if (body->runner) body->runner->run();
        }
        for (Body& each : bodies) {
            each.x += each.speed * std::sin(each.direction * RADIAN) + each.driftX;
            each.y += each.speed * std::cos(each.direction * RADIAN) - each.driftY;
        }
        if (ignoresBounds && ignoresBounds->vanished) ignoresBounds = nullptr;
        bodies.remove_if([&](const Body& each) {
            return each.vanished || (&each != ignoresBounds && (std::abs(each.x) > 400 || std::abs(each.y) > 300));
        });
    }
}
