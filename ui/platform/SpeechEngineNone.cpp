// For a build without Qt TextToSpeech.

#include "ui/platform/SpeechEngine.h"

namespace goodcard::desktop {

std::unique_ptr<SpeechEngine> SpeechEngine::make()
{
    return nullptr;
}

} // namespace goodcard::desktop
