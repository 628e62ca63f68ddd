#include "ui/platform/SpeechEngine.h"

#include <qt_windows.h>

#include <initguid.h> // Before sapi.h, so that its ids are defined here.

#include <sapi.h>
#include <wrl/client.h>

#include <array>
#include <cwchar>

namespace goodcard::desktop {

namespace {

using Microsoft::WRL::ComPtr;

/// Voices that the host adds in Windows' settings are listed apart from the classic ones, and sound better.
QList<ComPtr<ISpObjectToken>> installedVoices()
{
    QList<ComPtr<ISpObjectToken>> voices;
    for (const wchar_t *list : {LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)",
                                LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)"}) {
        ComPtr<ISpObjectTokenCategory> category;
        ComPtr<IEnumSpObjectTokens> tokens;
        if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&category)))
            || FAILED(category->SetId(list, FALSE)) || FAILED(category->EnumTokens(nullptr, nullptr, &tokens)))
            continue;
        for (ComPtr<ISpObjectToken> voice; tokens->Next(1, voice.ReleaseAndGetAddressOf(), nullptr) == S_OK;)
            voices.append(voice);
    }
    return voices;
}

QLocale localeOf(const ComPtr<ISpObjectToken> &voice)
{
    ComPtr<ISpDataKey> attributes;
    wchar_t *ids = nullptr; // In hexadecimal, such as "409;9".
    if (FAILED(voice->OpenKey(L"Attributes", &attributes)) || FAILED(attributes->GetStringValue(L"Language", &ids)))
        return QLocale::c();
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(std::wcstoul(ids, nullptr, 16), name.data(), name.size(), 0);
    CoTaskMemFree(ids);
    return QLocale(QString::fromWCharArray(name.data()));
}

class SapiEngine : public SpeechEngine {
public:
    SapiEngine()
    {
        CoInitializeEx(nullptr, COINIT_MULTITHREADED);
        CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&m_voice));
    }

    ~SapiEngine() override
    {
        m_voice.Reset();
        CoUninitialize();
    }

    Q_DISABLE_COPY_MOVE(SapiEngine)

    VoiceState chooseVoice(const QLocale &locale) override
    {
        ComPtr<ISpObjectToken> best;
        for (const ComPtr<ISpObjectToken> &voice : installedVoices()) {
            const QLocale spoken = localeOf(voice);
            if (spoken.language() != locale.language())
                continue;
            const bool isOfCountry = spoken.territory() == locale.territory();
            if (!best || isOfCountry)
                best = voice;
            if (isOfCountry)
                break;
        }
        return best && SUCCEEDED(m_voice->SetVoice(best.Get())) ? VoiceState::Ready : VoiceState::NoVoice;
    }

    void say(const QString &line, qreal volume) override
    {
        m_voice->SetVolume(USHORT(qRound(volume * 100)));
        m_voice->Speak(line.toStdWString().c_str(), SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML, nullptr);
    }

    void stop() override { m_voice->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr); }

    bool isBroken() const override { return m_voice.Get() == nullptr; }

private:
    ComPtr<ISpVoice> m_voice;
};

} // namespace

std::unique_ptr<SpeechEngine> SpeechEngine::make()
{
    auto engine = std::make_unique<SapiEngine>();
    if (engine->isBroken())
        return nullptr;
    return engine;
}

} // namespace goodcard::desktop
