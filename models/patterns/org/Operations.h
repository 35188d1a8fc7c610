#pragma once

#include "models/patterns/org/OrgReader.h"

/// Redis keeps no empty set or list. So a department exists only while it has a parent, a child or a person
/// (in paths: a person at or below it), and an unknown parent or department becomes a root.
namespace lab::org {

void add(Context& context, const Layout& layout, const QByteArray& name, const std::optional<QByteArray>& parent,
         const std::optional<QByteArray>& person);
void move(Context& context, const Layout& layout, const QByteArray& name, const QByteArray& parent);
void rename(Context& context, const Layout& layout, const QByteArray& name, const QByteArray& to);
/// Removes a department with its subtree.
void remove(Context& context, const Layout& layout, const QByteArray& name);
void assign(Context& context, const Layout& layout, const QByteArray& person, const QByteArray& department);
void unassign(Context& context, const Layout& layout, const QByteArray& person, const QByteArray& department);
void transfer(Context& context, const Layout& layout, const QByteArray& person, const QByteArray& from,
              const QByteArray& to);

QByteArrayList people(Context& context, const Layout& layout, const QByteArray& name, bool deep);
/// Returns the people of the departments above any of this person's own, without the person.
QByteArrayList leaders(const Org& org, const QByteArray& person);

} // namespace lab::org
