#include "models/programs/window/ConnectingLines.h"

#include "models/base/Tr.h"

namespace lab::programs {

std::vector<ConnectingLines> connectingLines(quint16 port)
{
    std::vector<ConnectingLines> all{
        {"Python",
         "import redis\n"
         "r = redis.Redis('127.0.0.1', %1)",
         "pip install redis"},
        {"JavaScript",
         "const redis = require('redis');\n"
         "const r = redis.createClient({\n"
         "  url: 'redis://127.0.0.1:%1'\n"
         "});\n"
         "r.connect();",
         "npm install redis"},
        {"PHP",
         "$r = new Redis();\n"
         "$r->connect('127.0.0.1', %1);",
         "apt install php-redis"},
        {"redis-cli", "redis-cli -p %1"},
        {Tr::tr("Java and others, by URL"), "redis://127.0.0.1:%1"},
    };
    for (ConnectingLines& lines : all)
        lines.code = lines.code.arg(port);
    return all;
}

} // namespace lab::programs
