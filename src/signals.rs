//! The signals by which a person or the system asks the program to end.

use std::{io, thread};

/// Calls `then` at the first of them, on a thread of its own. From now on they no longer end the program.
pub fn on_stop(then: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let signal = runtime.block_on(async { asked_to_stop().map(Box::pin) })?;
    thread::spawn(move || {
        runtime.block_on(signal);
        then();
    });
    Ok(())
}

#[cfg(unix)]
pub fn asked_to_stop() -> io::Result<impl Future<Output = ()> + Send> {
    use std::{future::poll_fn, task::Poll};

    use tokio::signal::unix::{SignalKind, signal};
    let hangup = (!is_under_nohup()).then(SignalKind::hangup);
    let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::quit()].into_iter().chain(hangup);
    let mut signals = kinds.map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(poll_fn(move |context| {
        if signals.iter_mut().any(|one| one.poll_recv(context).is_ready()) { Poll::Ready(()) } else { Poll::Pending }
    }))
}

/// Whoever started the program with `nohup` wants it to outlive its terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only writes the present one into it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

/// When its window is closed, a program has five seconds to put things away.
#[cfg(windows)]
pub fn asked_to_stop() -> io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let mut interrupt = ctrl_c()?;
    let mut pause = ctrl_break()?;
    let mut close = ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
        }
    })
}
