#pragma once

/// Lists the fields that a script sees of a result struct. Write it as the struct's last line:
///
///     LAB_RESULT_FIELDS(days, count, longest())
///
/// Each is a member, or a member function without arguments, of a type that toJson() in Json.h takes. Its C++ name is
/// its name in scripts, so renaming it breaks users' scripts.
#define LAB_RESULT_FIELDS(...)                                                                                         \
    template <class Visitor>                                                                                           \
    auto visitResultFields(Visitor visit) const                                                                        \
    {                                                                                                                  \
        return visit(#__VA_ARGS__, __VA_ARGS__);                                                                       \
    }
