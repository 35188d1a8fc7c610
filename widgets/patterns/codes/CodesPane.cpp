#include "widgets/patterns/codes/CodesPane.h"

#include "models/patterns/codes/Actions.h"

namespace lab::codes {

CodesPane::CodesPane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    addRecipeSwitch([this] { refresh(); });
    addControl(demonstrationMenu("experiments", tr("Try to break it"),
                                 {{tr("Guess 50 times, and then right"), [this] { tryGuessing(); }},
                                  {tr("Submit the right code twice at once"), [this] { trySubmittingTwice(); }}}));
    addControl(m_addButton);

    m_table->setEmptyText(tr("No code is pending. \"Send a code\" makes one."));
    Card* pending = cardWith(m_table);
    QVBoxLayout* beside = columnOf({buildForm(), {pending, 1}}, cardGap);
    setPicture(rowOf({{m_phone, 3}, {beside, 7}}, cardGap), m_field);
    setUsualKeyCount(3);

    offer("phone", [this](const QByteArray& number) { m_table->selectItem(number); });
    connect(m_table, &ListingTable::selectedItemChanged, this, &CodesPane::showSelected);
    connect(&server, &OpenServer::settingsChanged, this, &CodesPane::showSelected);
    connect(m_phone, &Phone::messageClicked, this, [this] {
        m_field->setText(toText(m_phone->message()));
        m_field->setFocus();
    });
    onEvent<Verification>(server, this, [this](const Verification& verdict) {
        if (verdict.phone == phone())
            m_verdict->setStatus(verdict.status);
    });
}

Card* CodesPane::buildForm()
{
    m_field->setFont(monospacedFamily());
    m_field->setEnabled(subscription().isWritable());
    connect(m_field, &QLineEdit::returnPressed, this, &CodesPane::submit);
    QPushButton* verify = writingButton("verify", {tr("Verify"), [this] { submit(); }});
    verify->setDefault(true);
    QPushButton* send =
        writingButton("send", {tr("Send a code"), [this] {
                                   performThen(server(), Issue{phone(), recipe()}, this,
                                               [this](const IssuedCode& /*issued*/) { m_verdict->setStatus({}); });
                               }});
    auto* form = new Card;
    form->add(rowOf({send, m_field, verify}));
    form->add(m_verdict);
    return form;
}

void CodesPane::showSelected()
{
    if (phone().isEmpty())
        return;
    m_codes.include(phone());
    m_verdict->setStatus({});
    showKeys(Layout(subscription().settings()).keysOf(phone()));
    refresh();
}

void CodesPane::submit()
{
    // An empty field would only use up a try.
    if (m_field->text().isEmpty())
        m_field->setFocus();
    else
        subscription().perform(Verify{phone(), fromText(m_field->text().trimmed()), recipe()});
    m_field->setModified(false);
    m_field->selectAll();
}

void CodesPane::tryGuessing()
{
    performThen(server(), Guess{.phone = phone(), .recipe = recipe()}, this, [this](const GuessResult& guessed) {
        if (guessed.status == Status::Ok)
            announce(tr("After %1 wrong guesses the right one still got in. Nothing would stop a million.")
                         .arg(guessed.wrong),
                     Tone::Warning);
        else
            announce(tr("%1 wrong guesses locked the code. The other %2 were turned away, and so was the right one.")
                         .arg(guessed.wrong)
                         .arg(guessed.locked),
                     Tone::Accent);
    });
}

void CodesPane::trySubmittingTwice()
{
    performThen(server(), SubmitTwice{phone(), recipe()}, this, [this](const Count& passed) {
        const QStringList outcomes{tr("Neither passed, as the code is locked. Send a new one."),
                                   tr("One passed. For the other, the code was gone."),
                                   tr("Both passed: each read the code before either deleted it.")};
        announce(outcomes.value(passed.value), passed.value > 1 ? Tone::Warning : Tone::Accent);
    });
}

Pane::ReadStatus CodesPane::present()
{
    if (phone().isEmpty() && m_codes.read().hasAnswered())
        m_table->selectItem(m_codes.rows().empty() ? "555-0101" : m_codes.rows().front().phone);

    const Layout layout(subscription().settings());
    const PendingCode* selected = m_codes.rowNamed(phone());
    m_phone->present(phone(), selected);
    m_verdict->setTries(selected != nullptr ? selected->wrongTries : 0,
                        recipe() == Recipe::Safe ? std::optional(layout.attempts) : std::nullopt);

    Command tries("MGET");
    qint64 pending = 0;
    qint64 locked = 0;
    for (const PendingCode& row : m_codes.rows()) {
        tries.append(layout.wrongTries.key(row.phone));
        pending += row.code.exists() ? 1 : 0;
        locked += row.isLocked ? 1 : 0;
    }
    m_pending->present(groupedAtLeast(pending, m_codes.isComplete()), m_codes.source());
    m_locked->present(groupedAtLeast(locked, m_codes.isComplete()), m_codes.rows().empty() ? m_codes.source() : tries);
    return {&m_codes.read()};
}

void CodesPane::promptForPhone()
{
    prompt(m_addButton, {tr("Send a code"), {{tr("Phone")}}, tr("Send"), [this](const QByteArrayList& values) {
                             return performThen(
                                 server(), Issue{values[0], recipe()}, this,
                                 [this, values](const IssuedCode& /*issued*/) { m_table->selectItem(values[0]); },
                                 Origin::Form);
                         }});
}

} // namespace lab::codes
