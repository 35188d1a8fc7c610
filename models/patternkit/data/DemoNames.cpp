#include "models/patternkit/data/DemoNames.h"

namespace lab::demoNames {

const QByteArrayList& people()
{
    static const QByteArrayList names =
        QByteArray(
            "mira jonas 小雨 amara theo priya lucas noor 浩然 elena kofi yuki omar ingrid mateo 欣怡 zara felix "
            "leila anders sofia tariq hana diego freya ravi chloé 子轩 nia oskar imani pablo mei sven aisha luca")
            .split(' ');
    return names;
}

const QByteArrayList& products()
{
    static const QByteArrayList names =
        QByteArray("desk-lamp kettle trail-shoes headphones backpack notebook green-tea rain-jacket keyboard "
                   "water-bottle yoga-mat bike-light chess-set wool-socks camera frying-pan sketch-pad monitor "
                   "hammock coffee-beans umbrella puzzle sunglasses tent fountain-pen blender star-map guitar "
                   "cactus teapot")
            .split(' ');
    return names;
}

} // namespace lab::demoNames
