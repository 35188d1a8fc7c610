#pragma once

#include <QByteArray>

#include <algorithm>
#include <tuple>

namespace lab {

/// The order for people to read: plain numbers first, by value, then everything else by bytes.
struct NaturalOrder {
    bool operator()(const QByteArray& a, const QByteArray& b) const
    {
        const auto rank = [](const QByteArray& bytes) {
            const bool isNumber =
                std::all_of(bytes.begin(), bytes.end(), [](char byte) { return byte >= '0' && byte <= '9'; });
            return std::tuple(!isNumber, isNumber ? bytes.size() : 0);
        };
        return rank(a) != rank(b) ? rank(a) < rank(b) : a < b;
    }
};

} // namespace lab
