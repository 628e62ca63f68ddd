#include "ui/setup/KeptChoices.h"

#include "core/table/Lobby.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QSpinBox>

namespace goodcard {

namespace {

template <class Field, class Changed>
void keep(QWidget *form, Lobby &lobby, const char *property, Changed changed,
          const std::function<void(Field *, const QVariant &)> &restore = {})
{
    QList<Field *> fields = form->findChildren<Field *>();
    // Qt names the parts of its own widgets too.
    fields.removeIf(
        [](const Field *field) { return field->objectName().isEmpty() || field->objectName().startsWith(u"qt_"); });
    for (Field *field : std::as_const(fields)) {
        const QVariant kept = lobby.choices().value(field->objectName());
        if (kept.isValid() && restore)
            restore(field, kept);
        else if (kept.isValid())
            field->setProperty(property, kept);
    }
    // All of a kind at once, since one radio button changes another.
    const auto save = [fields, property, &lobby] {
        QVariantMap choices;
        for (const Field *field : fields)
            choices.insert(field->objectName(), field->property(property));
        lobby.setChoices(choices);
    };
    for (Field *field : std::as_const(fields))
        QObject::connect(field, changed, &lobby, save);
}

} // namespace

void keepChoices(QWidget *form, Lobby &lobby)
{
    // By a click, so that the form takes it for the host's own choice.
    keep<QAbstractButton>(form, lobby, "checked", &QAbstractButton::clicked, [](auto *button, const QVariant &kept) {
        if (button->isChecked() != kept.toBool())
            button->click();
    });
    keep<QComboBox>(form, lobby, "currentText", &QComboBox::currentTextChanged);
    keep<QSpinBox>(form, lobby, "value", &QSpinBox::valueChanged);
    keep<QDateTimeEdit>(form, lobby, "dateTime", &QDateTimeEdit::dateTimeChanged);
}

} // namespace goodcard
