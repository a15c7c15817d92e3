//! A signal ends the program as `quit` does: the clocks are paused and the terminal is restored.

use std::{io, process, thread, time::Duration};

use super::{bell::Bell, screen};

/// For a main thread that is stuck, such as on a pipe that nobody reads.
const GRACE: Duration = Duration::from_secs(10);

pub fn listen(bell: Bell) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let signal = runtime.block_on(async { any_signal().map(Box::pin) })?;
    thread::spawn(move || {
        runtime.block_on(signal);
        bell.leave();
        thread::sleep(GRACE);
        screen::restore();
        process::exit(1);
    });
    Ok(())
}

#[cfg(unix)]
fn any_signal() -> io::Result<impl Future<Output = ()> + Send> {
    use std::{future::poll_fn, task::Poll};

    use tokio::signal::unix::{SignalKind, signal};
    let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup(), SignalKind::quit()];
    let mut signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(poll_fn(move |context| {
        if signals.iter_mut().any(|one| one.poll_recv(context).is_ready()) { Poll::Ready(()) } else { Poll::Pending }
    }))
}

#[cfg(windows)]
fn any_signal() -> io::Result<impl Future<Output = ()> + Send> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
