#include "ui/party/LookAlikeButton.h"

#include "core/archive/Merging.h"
#include "core/common/Text.h"
#include "ui/common/FormDialog.h"

#include <QComboBox>

namespace goodcard {

LookAlikeButton::LookAlikeButton(Library &library)
    : Button("lookAlikes", tr("One person, twice?"), Qt::Key_M)
    , m_library(library)
{
    hide();
    connect(this, &Button::clicked, this, &LookAlikeButton::ask);
}

void LookAlikeButton::follow(const Recap &recap)
{
    m_pairs = lookAlikesIn(m_library.archive(), recap);
    setVisible(!m_pairs.isEmpty());
    if (!m_pairs.isEmpty()) {
        const auto &[newer, older] = m_pairs.constFirst();
        setDetail(tr("%1 and %2 look alike").arg(isolated(newer.name), isolated(older.name)));
    }
}

void LookAlikeButton::ask()
{
    auto *dialog = new FormDialog(this, label(),
                                  tr("Their matches will count for one person. If only one match has the wrong person, "
                                     "open that match and rename them there."),
                                  Text::tr("&Merge"));
    QComboBox *choice = dialog->addPlayers("pair", tr("&Who"), {}, {});
    const auto add = [choice](const Player &merged, const Player &kept) {
        choice->addItem(tr("%1 is really %2").arg(isolated(merged.name), isolated(kept.name)),
                        QStringList{merged.id, kept.id});
    };
    for (const auto &[newer, older] : std::as_const(m_pairs)) {
        add(newer, older);
        add(older, newer);
    }
    dialog->ask([&library = m_library, choice] {
        const QStringList ids = choice->currentData().toStringList();
        return mergePlayers(library.archive(), ids.first(), ids.last()).map([&] { library.reloadAll(); });
    });
}

} // namespace goodcard
