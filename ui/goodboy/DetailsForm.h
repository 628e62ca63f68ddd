#pragma once

#include "ui/goodboy/Board.h"

class QComboBox;
class QLineEdit;

namespace goodcard::goodboy {

/// The optional part of an entry: the command, the words and the time. Each is saved as soon as it is given.
class DetailsForm : public QWidget {
    Q_OBJECT
public:
    explicit DetailsForm(Table &table);

    /// Without an entry, the fields look the same and take nothing.
    void edit(const std::optional<Fact> &entry);
    void commit();

signals:
    void edited(const goodcard::goodboy::Fact &entry, const goodcard::goodboy::Details &details);
    /// The keys are the page's again.
    void left();

private:
    void offerTimes(const QDateTime &chosen);

    Table &m_table;
    std::optional<Fact> m_entry;
    QComboBox *m_command;
    QLineEdit *m_quote;
    QComboBox *m_time;
};

} // namespace goodcard::goodboy
