#pragma once

#include <QListView>

class QStringListModel;

namespace goodcard::goodboy {

/// The agreed commands, as tags that flow like words.
class CommandList : public QListView {
    Q_OBJECT
public:
    CommandList();
    void setCommands(const QStringList &commands);
    QSize sizeHint() const override { return minimumSize(); }

private:
    QStringListModel *m_model;
};

} // namespace goodcard::goodboy
